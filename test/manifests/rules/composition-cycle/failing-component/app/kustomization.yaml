components:
  - ../extra
