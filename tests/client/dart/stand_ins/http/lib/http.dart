// Sends requests with dart:io. Forms and uploads are only declared, so that the client compiles.

import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:typed_data';

class Client {
  Future<Response> send(AbortableRequest request) async {
    final client = HttpClient();
    try {
      final sent = await client.openUrl(request.method, request.url);
      request.headers.forEach(sent.headers.set);
      sent.contentLength = request.bodyBytes.length;
      sent.add(request.bodyBytes);
      final reply = await sent.close();
      final headers = <String, String>{};
      reply.headers.forEach((name, values) => headers[name] = values.join(','));
      final bytes = await reply.expand((chunk) => chunk).toList();
      return Response(reply.statusCode, headers, Uint8List.fromList(bytes));
    } finally {
      client.close();
    }
  }
}

class Response {
  Response(this.statusCode, this.headers, this.bodyBytes);

  final int statusCode;
  final Map<String, String> headers;
  final Uint8List bodyBytes;

  String get body => utf8.decode(bodyBytes);

  static Future<Response> fromStream(Response whole) async => whole;
}

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});

  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = const [];

  set body(String text) => bodyBytes = utf8.encode(text);
  set bodyFields(Map<String, String> fields) => throw UnimplementedError();
}

class AbortableStreamedRequest extends AbortableRequest {
  AbortableStreamedRequest(super.method, super.url, {super.abortTrigger});

  int? contentLength;
  StreamSink<List<int>> get sink => throw UnimplementedError();
}

class MultipartRequest extends AbortableRequest {
  MultipartRequest(super.method, super.url, {super.abortTrigger});

  Map<String, String> get fields => throw UnimplementedError();
  List<MultipartFile> get files => throw UnimplementedError();
}

typedef AbortableMultipartRequest = MultipartRequest;

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

class ClientException implements Exception {}
