name: collection
environment:
  sdk: ^3.0.0
