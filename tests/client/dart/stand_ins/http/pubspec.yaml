name: http
environment:
  sdk: ^3.0.0
