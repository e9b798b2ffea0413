# Undoes the two rulings that replace a printed figure.
name: as-printed
rules:
  site.groups.C: 1d6+11
  street.enclave-share: 100-2d8
