## Rounds

ledger-round-conflict = Runde { $number } er allerede skrevet, med et annet innhold.
ledger-round-gap = Neste runde er { $next }, så runde { $number } kan ikke skrives ennå.
ledger-finished = Kampen er over. Rett eller stryk en runde for å åpne den igjen.
ledger-abandoned = Kampen ble avbrutt.
ledger-no-round = Kampen har ingen runde { $number }.
ledger-counts-from-one = Runder og trinn telles fra 1.
ledger-other-number = Dette er runde { $number }, ikke runde { $given }.
ledger-other-dealer = { $Dealer_name } ga, selv om { $due_name } hadde turen.
ledger-dealer-in-doubt = { $Dealer_name } står som giver, men etter en endring i en tidligere runde hadde { $due_name } turen. Rett runden og oppgi hvem som ga.
ledger-no-seat = Plass { $seat } finnes ikke: Plassene er 0 til { $last }.
ledger-no-side = Side { $side } finnes ikke: Sidene er 0 til { $last }.
ledger-line-carried = { $points } poeng overført fra en lik runde

## Going out

ledger-went-out-needed = Begge sider når målet i denne runden. Oppgi hvem som gikk ut først.
ledger-berg-needed = Begge sider når Berg i denne runden. Oppgi hvem som meldte den først.
ledger-row-clash = Denne runden teller ikke: side { $side_name } spilte rad { $row } allerede i runde { $number }. Rett eller stryk en av de to.
ledger-went-out = Side { $side_name } nådde målet først.
ledger-went-out-unknown = Begge sider når målet i denne runden, og protokollen sier ikke hvem som var først, så summene avgjør.
ledger-false-claim = Side { $side_name } hevdet å ha nådd målet uten å ha gjort det, og taper kampen.
ledger-went-out-undone = Etter en rettelse når side { $side_name } ikke lenger målet her. Runden beholder poengene sine, og kampen fortsetter.

## Final totals

ledger-totals-sides = Kampen har { $sides } sider og trenger derfor { $sides } summer, ikke { $given }.
ledger-totals-range = En sum ligger mellom -{ $limit } og { $limit }.
ledger-all-tricks-range = Oppgi hver sides runder med alle stikk: til sammen høyst { $most }.
ledger-has-rounds = Kampen har runder, og summene følger av dem. Rett eller stryk rundene.
ledger-totals-only = Kampen er bare ført med sluttsummer. Rett summene.

## Steps

ledger-step-conflict = Trinn { $step } er allerede skrevet, med et annet innhold.
ledger-step-gap = Neste trinn er { $next }, så trinn { $step } kan ikke skrives ennå.
ledger-step-too-late = Runde { $number } er allerede avsluttet, uten dette trinnet.
ledger-no-step = Runden som pågår, har ikke noe trinn { $step }.
ledger-contradicts-steps = Trinnene som alt er skrevet i denne runden, sier noe annet.
ledger-bid-too-late = Budrunden er over: Det er allerede spilt kort.
ledger-meld-not-now = Det kan ikke meldes noe nå.
ledger-bela-alone = Konge og dame i trumf er et eget steg, uten melding.
ledger-play-too-early = Kontrakten er ikke avgjort ennå. Fullfør budrunden, eller oppgi spillefører og trumf sammen med kortet.
ledger-play-too-late = Det er ingen kort igjen å spille i denne runden. Avslutt runden.
ledger-play-out-of-turn = { $Due_name } har turen, ikke { $seat_name }.
ledger-who-opens = Oppgi hvilken plass som spiller det første kortet.

## Disputes

ledger-no-dispute = Kampen har ingen tvist { $id }.
ledger-dispute-ruled = Tvist { $id } er avgjort. Opprett en ny.
ledger-round-locked = Det ville endre hva runde { $number } er verdt, og den er omstridt eller avgjort. Protester heller på denne runden.
ledger-round-struck = Runde { $number } er strøket, og med denne avgjørelsen ville den telle igjen. Oppretthold strykningen eller gi straffepoeng.
ledger-contradicts = Bevisene og protokollen sier ulike ting på dette punktet.
ledger-contradicts-because = Bevisene passer ikke med protokollen. { $cause }
ledger-dealer-needed = Oppgi hvem som ga: etter en endring i en tidligere runde er det usikkert.
ledger-ruling-needs =
    { $field ->
        [round] Oppgi runden slik den skal stå.
        [seat] Oppgi hvem som gjorde feilen.
       *[points] Oppgi hvor mange poeng straffen er på.
    }
ledger-ruling-takes-no = Denne avgjørelsen skal ikke ha { $field }.
ledger-penalty-range = En straff er på 1 til { $limit } poeng. En negativ straff gir tilbake det straffer har trukket fra denne siden i denne runden, altså { $taken }.
ledger-reason-empty = Oppgi en begrunnelse.
ledger-reason-long = En begrunnelse kan ha høyst { $limit } tegn.
ledger-reason-control = En begrunnelse kan ikke inneholde kontrolltegn.

## Limits

ledger-limit-rounds = En kamp kan ha høyst { $limit } runder.
ledger-limit-versions = En runde kan ha høyst { $limit } versjoner. Stryk den og legg den inn på nytt.
ledger-limit-steps = En runde kan ha høyst { $limit } trinn.
ledger-limit-disputes = En kamp kan ha høyst { $limit } tvister.
ledger-limit-evidence = Én person kan legge fram høyst { $limit } bevis i en tvist.
ledger-limit-events = Protokollen for en kamp kan ha høyst { $limit } hendelser.
ledger-other-score = Filen gir denne runden { $claimed }, men reglene gir { $scored }.
ledger-impossible-event = Dette kan ikke ha skjedd på dette punktet i kampen.
ledger-limit-accounts = Høyst { $limit } personer kan forklare seg i én tvist.
ledger-accounts-differ = Forklaringene spriker. Den som avgjør, må velge hvilken som skal legges til grunn.
ledger-not-ruled = Tvist { $id } har ennå ingen avgjørelse å overprøve.
ledger-ruled-since = Runden er avgjort på nytt i tvist { $id }. Overprøv den avgjørelsen.
ledger-no-result = Kampen har ikke noe resultat å bekrefte.
ledger-not-written = Runde { $number } er ikke skrevet ned ennå. Gi straffen etterpå.
ledger-sheet-ruling = Et papirark har ingen runder. Summene kan bli stående eller rettes.
