## Rounds

ledger-round-conflict = Round { $number } is already written down, and differently.
ledger-round-gap = The next round is { $next }, so round { $number } cannot be written yet.
ledger-finished = The match is over. Correct or strike a round to open it again.
ledger-abandoned = The match was abandoned.
ledger-no-round = The match has no round { $number }.
ledger-counts-from-one = Rounds and steps count from 1.
ledger-other-number = This is round { $number }, not round { $given }.
ledger-other-dealer = { $Dealer_name } dealt, although it was { $due_name }'s turn.
ledger-dealer-in-doubt = { $Dealer_name } is written down as the dealer, but after a change to an earlier round it was { $due_name }'s turn. Correct the round to say who dealt.
ledger-no-seat = There is no seat { $seat }: the seats are 0 to { $last }.
ledger-no-side = There is no side { $side }: the sides are 0 to { $last }.
ledger-line-carried = { $points } points held over from a level round

## Going out

ledger-went-out-needed = Both sides pass the target in this round. Say who went out first.
ledger-berg-needed = Both sides reach the Berg in this round. Say who claimed it first.
ledger-row-clash = This round does not count: side { $side_name } already played row { $row } in round { $number }. Correct or strike one of the two.
ledger-went-out = Side { $side_name } reached the target first.
ledger-went-out-unknown = Both sides pass the target in this round, and the record does not say who was first, so the totals decide.
ledger-false-claim = Side { $side_name } claimed the target without having it, and loses the match.
ledger-went-out-undone = After a correction, side { $side_name } no longer reaches the target here. The round keeps its points and the match goes on.

## Final totals

ledger-totals-sides = The match has { $sides } sides, so it needs { $sides } totals, not { $given }.
ledger-totals-range = A total lies between -{ $limit } and { $limit }.
ledger-all-tricks-range = Give each side's deals with all tricks: at most { $most } together.
ledger-has-rounds = The match has rounds, and its totals follow from them. Correct or strike the rounds.
ledger-totals-only = The match is kept as final totals. Correct the totals.

## Steps

ledger-step-conflict = Step { $step } is already written down, and differently.
ledger-step-gap = The next step is { $next }, so step { $step } cannot be written yet.
ledger-step-too-late = Round { $number } is already closed, without this step.
ledger-no-step = The round in progress has no step { $step }.
ledger-contradicts-steps = The steps already written for this round say otherwise.
ledger-bid-too-late = The bidding is over: cards have been played.
ledger-meld-not-now = No meld can be announced now.
ledger-bela-alone = King and queen of trumps are a step of their own, without a meld.
ledger-play-too-early = The contract is not settled yet. Finish the bidding, or name the declarer and the trump with the card.
ledger-play-too-late = There is no card left to play in this round. Close the round.
ledger-play-out-of-turn = It is { $due_name }'s turn, not { $seat_name }'s.
ledger-who-opens = Say which seat plays the opening card.

## Disputes

ledger-no-dispute = The match has no dispute { $id }.
ledger-dispute-ruled = Dispute { $id } has been ruled on. Open another.
ledger-round-locked = That would change what round { $number } is worth, which is disputed or ruled. Dispute this round instead.
ledger-round-struck = Round { $number } is struck, and this ruling would make it count again. Uphold the strike or give a penalty.
ledger-contradicts = The evidence and the record differ on this point.
ledger-contradicts-because = The evidence does not fit the record. { $cause }
ledger-dealer-needed = Say who dealt: a change to an earlier round has put that in doubt.
ledger-ruling-needs =
    { $field ->
        [round] Give the round as it should stand.
        [seat] Say which player is at fault.
       *[points] Say how many points the penalty is.
    }
ledger-ruling-takes-no = This decision takes no { $field }.
ledger-penalty-range = A penalty is 1 to { $limit } points. A negative one gives back what penalties took from this side in this round, which is { $taken }.
ledger-reason-empty = Give a reason.
ledger-reason-long = A reason has at most { $limit } characters.
ledger-reason-control = A reason cannot hold control characters.

## Limits

ledger-limit-rounds = A match holds at most { $limit } rounds.
ledger-limit-versions = A round has at most { $limit } versions. Strike it and enter it anew.
ledger-limit-steps = A round holds at most { $limit } steps.
ledger-limit-disputes = A match holds at most { $limit } disputes.
ledger-limit-evidence = One person can give at most { $limit } pieces of evidence in a dispute.
ledger-limit-events = A match's ledger holds at most { $limit } events.
ledger-other-score = The file gives this round { $claimed }, but the rules give { $scored }.
ledger-impossible-event = This cannot have happened at this point of the match.
ledger-limit-accounts = At most { $limit } people can give evidence in one dispute.
ledger-accounts-differ = The accounts differ. Whoever rules must decide which to believe.
ledger-not-ruled = Dispute { $id } has no ruling to review yet.
ledger-ruled-since = This round has been ruled on again, in dispute { $id }. Review that ruling.
ledger-no-result = The match has no result to confirm.
ledger-not-written = Round { $number } is not written down yet. Give the penalty once it is.
ledger-sheet-ruling = A paper sheet has no rounds. Its totals can stand, or be corrected.
