# Without this, openapi-python-client leaves out the reply of POST /v1/qr.
content_type_overrides:
  image/svg+xml: text/plain
post_hooks: []
