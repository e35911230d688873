// Plays a match through the queue with the generated Dart client, and reads its ledger. Every
// request leaves the client to fill in what it does not mention, as an app's would.

import 'dart:convert';
import 'dart:io';

import 'package:openapi/api.dart';

final idsOfThisRun =
    '0198c5f2-7b1e-7c3a-9d42-${DateTime.now().millisecondsSinceEpoch.toRadixString(16)}';
final played = '${idsOfThisRun}1', copied = '${idsOfThisRun}2', begun = '${idsOfThisRun}3';
final players = [PlayerChoice(name: 'Müller'), PlayerChoice(name: 'Bjørn')];

Future<void> main() async {
  final url = Platform.environment['SERVER_URL']!;
  final tokens = await AccountsApi(ApiClient(basePath: url)).signInAsGuest();
  final bearer = HttpBearerAuth()..accessToken = tokens!.accessToken;
  final client = ApiClient(basePath: url, authentication: bearer);

  await playThroughTheQueue(client);
  await readTheLedger(client);
  await enterTotals(client);
  await playCardByCard(client);
  await scoreAndReferee(client);
  final export = await AccountsApi(client).exportAccount();
  expect(export!.matches.map((one) => one.match.id).toList()..sort(), [played, copied, begun]);
  // An app stores what it has read.
  expect(AccountExport.fromJson(jsonDecode(jsonEncode(export))), export);
  await drawATournament(client);
  print('the Dart client played a match');
}

void expect(Object? found, Object? wanted) {
  if (jsonEncode(found) != jsonEncode(wanted)) {
    throw StateError('expected ${jsonEncode(wanted)}, found ${jsonEncode(found)}');
  }
}

QueueItem item(QueueAction action, QueueBody body, {String? match}) =>
    QueueItem(action: action, match: match ?? played, body: body);

QueueBody hearts(int points) =>
    QueueBody(declarer: 0, trump: Trump.H, cardPoints: [points, null], lastTrick: 0);

Future<Match> send(ApiClient client, List<QueueItem> items) async {
  // By way of JSON, as from an outbox on disk.
  final queue = OfflineQueue.fromJson(jsonDecode(jsonEncode(OfflineQueue(items: items))));
  final reply = await SyncApi(client).sendQueue(queue!);
  expect(reply!.results.map((result) => result.problem).nonNulls.toList(), []);
  return reply.matches.single;
}

Future<void> playThroughTheQueue(ApiClient client) async {
  final match = await send(client, [
    item(QueueAction.createMatch, QueueBody(game: 'klaberjass', players: players)),
    item(QueueAction.recordRound, hearts(92))..idempotencyKey = 'first',
    item(QueueAction.recordRound, hearts(92)),
    item(QueueAction.correctRound, hearts(100)..reason = 'Recounted')
      ..number = 2
      ..ifMatch = 0,
    item(QueueAction.recordBid, QueueBody(upcard: 'H9', seat: 1, call: AuctionCall.PASS)),
    item(QueueAction.undoSteps, QueueBody())..step = 1,
    for (var round = 3; round <= 5; round++) item(QueueAction.recordRound, hearts(92)),
    item(
      QueueAction.openDispute,
      QueueBody(
        reason: 'Revoke?',
        evidence: Round(tricks: [null]),
      ),
    )..number = 1,
  ]);
  expect(
    [match.status, match.totals],
    [
      MatchStatus.finished,
      [110 + 4 * 102, 52 + 4 * 60],
    ],
  );

  // The round's own route knows the queue's key, although the classes differ.
  final round = Round(declarer: 0, trump: Trump.H, cardPoints: [92, null], lastTrick: 0);
  final again = await MatchesApi(client).recordRound(played, round, idempotencyKey: 'first');
  expect(
    [again!.round.number, again.round.entered.cardPoints],
    [
      1,
      [92, null],
    ],
  );
}

Future<void> readTheLedger(ApiClient client) async {
  final ledger = (await MatchesApi(client).listEvents(played))!.items;
  expect(ledger.map((entry) => entry.type).toList(), [
    'match_created',
    ...['round_recorded', 'round_recorded', 'round_corrected'],
    ...['step_recorded', 'steps_undone'],
    ...['round_recorded', 'round_recorded', 'round_recorded', 'dispute_opened'],
  ]);
  expect(ledger.first.game, 'klaberjass');
  expect(ledger[3].round!.score, [110, 52]);
  expect(ScoredRound.fromJson(ledger[3].previous)!.score, [102, 60]);
  expect(ledger.last.evidence!.tricks, [null]);
}

Future<void> enterTotals(ApiClient client) async {
  await MatchesApi(client).createMatch(NewMatch(id: copied, game: 'klaberjass', players: players));
  await send(client, [
    for (final totals in [
      [510, 320],
      [510, 230],
    ])
      item(QueueAction.enterTotals, QueueBody(totals: totals), match: copied)..ifMatch = 1,
  ]);
  final corrected = (await MatchesApi(client).listEvents(copied))!.items.last;
  expect(
    [corrected.previous, corrected.totals],
    [
      [510, 320],
      [510, 230],
    ],
  );
}

Future<void> playCardByCard(ApiClient client) async {
  final four = [...players, PlayerChoice(name: 'Reto'), PlayerChoice(name: 'Silvia')];
  final run = QueueBody(seat: 1, kind: MeldKind.run, length: 3, top: Rank.K);
  await send(client, [
    item(QueueAction.createMatch, QueueBody(game: 'schieber', players: four), match: begun),
    item(QueueAction.recordPlay, QueueBody(declarer: 1, trump: Trump.H, card: 'SA'), match: begun),
    item(QueueAction.recordMeld, run, match: begun),
  ]);
  final ledger = (await MatchesApi(client).listEvents(begun))!.items;
  expect([ledger[1].step!.play!.card, ledger[2].step!.meld!.top], ['SA', Rank.K]);
}

Future<void> scoreAndReferee(ApiClient client) async {
  final games = GamesApi(client);
  final meld = Meld(seat: 0, kind: MeldKind.run, length: 3, top: Rank.K);
  final round = Round(declarer: 0, trump: Trump.H, trickPoints: [102, null], melds: [meld]);
  final scored = await games.scoreRound(ScoreRequest(game: 'schieber', round: round));
  expect(scored!.score, [102 + 20, 157 - 102]);
  round.recalled = [Recalled(seat: 1, card: 'S10')];
  final report = await games.refereeRound(RefereeRequest(game: 'schieber', round: round));
  expect(report!.score, scored.score);
  expect((await games.listGames())!.items.first.id, 'klaberjass');
}

Future<void> drawATournament(ApiClient client) async {
  final tournaments = TournamentsApi(client);
  const houseRules = {
    'klaberjass': {'target': 1000},
  };
  final club = await ClubsApi(client).createClub(NewClub(name: 'Rössli', houseRules: houseRules));
  final renamed = await ClubsApi(client).updateClub(club!.id, ClubChange(name: 'Bären'));
  expect(renamed!.houseRules, houseRules);

  final cup = await tournaments.createTournament(
    club.id,
    NewTournament(name: 'Cup', game: 'klaberjass'),
  );
  final entrants = [
    for (final player in players) NewEntrant(players: [player]),
  ];
  await tournaments.addEntrants(cup!.id, NewEntrants(entrants: entrants));
  final session = await tournaments.drawSession(cup.id, SessionDraw());
  expect([session!.method, session.tables.length], [DrawMethod.lot, 1]);
}
