## Corrections and disputes

if-match-missing = Send If-Match with the match's ETag, so that you overwrite no change that you have not seen.
if-match-stale = The match has changed since you read it, and is now at version { $version }.
referee-named-once = Name the referee by exactly one of username, account and seat.
referee-unknown = Nobody in this match or its club goes with that. Let the referee join with the match’s code first.
referee-is-party = A referee has ruled in this match, so nobody who plays or keeps its score can be the next.
referee-is-owner = The match's owner may rule already.

## The referee on the command line. Verdicts fit 13 characters, the line's title 7, the score's 11.

referee-column-line = line
referee-column-verdict = verdict
referee-column-score = score
referee-column-findings = findings
referee-clean = clean
referee-fault = fault
referee-undecided = undecided
referee-broken = broken
referee-summary = { $clean } clean, { $fault } with a fault, { $undecided } undecided, { $broken } broken
referee-broken-line = line { $line }: { $cause }
referee-line-too-long = The line is longer than { $most } KiB. Put each request on a line of its own.
