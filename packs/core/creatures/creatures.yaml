tables:
  creature.any: [skeleton, ghost, goblin, ghoul, ogre]
