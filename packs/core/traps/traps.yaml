tables:
  trap.any: [counterweighted scythe, needle in the latch]
