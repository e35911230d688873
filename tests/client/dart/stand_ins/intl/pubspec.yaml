name: intl
environment:
  sdk: ^3.0.0
