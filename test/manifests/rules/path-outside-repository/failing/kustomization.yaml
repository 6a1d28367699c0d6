resources:
  - ../platform/base # expect: warning path-outside-repository
  - /srv/claims.yaml # expect: warning path-outside-repository
