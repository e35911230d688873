import 'dart:convert';

/// Compares by JSON, which every list and map of the generated client can be written as.
class DeepCollectionEquality {
  const DeepCollectionEquality();

  bool equals(Object? one, Object? other) => jsonEncode(one) == jsonEncode(other);
}
