name: play
publish_to: none
environment:
  sdk: ^3.0.0
dependencies:
  openapi:
    path: ../generated/dart
# So that the test needs no Dart package registry. Each holds only what the generated client uses.
dependency_overrides:
  collection:
    path: stand_ins/collection
  http:
    path: stand_ins/http
  intl:
    path: stand_ins/intl
  meta:
    path: stand_ins/meta
