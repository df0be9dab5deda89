site_name: Collision widgets in MkDocs
# Instant navigation works only when this is the address that the site is served from.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
theme:
  name: material
  font: false
  features:
    - navigation.instant
extra_javascript:
  - path: collision-widgets.js
    defer: true
nav:
  - index.md
  - scene.md
  - end.md
