customization:
  systemExtensions:
    officialExtensions: [siderolabs/i915]
