id: digitalocean
title: DigitalOcean Block Storage
provisioners:
  - dobs.csi.digitalocean.com
dynamic: true
attaches: true
scope: region
