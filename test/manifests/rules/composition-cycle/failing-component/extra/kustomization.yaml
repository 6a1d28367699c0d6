kind: Component
components:
  - . # expect: error composition-cycle
