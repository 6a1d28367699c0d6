resources:
  - ../live
