name: meta
environment:
  sdk: ^3.0.0
