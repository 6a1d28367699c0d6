resources:
  - ../base # expect: error composition-cycle
