//! What secretaries write over their columns, and what it usually means.

use std::collections::HashMap;
use std::sync::LazyLock;

use rules::text::Language;

use crate::Field;
use crate::words::{self, folded};

/// A side of 0 takes the next free number: "Name, Points, Name, Points".
#[derive(Clone, Copy, PartialEq)]
pub struct Heading {
    pub kind: Kind,
    pub side: u8,
    /// 1 or 2 within the side, or 0.
    pub member: u8,
    /// The side is the one that won, or lost.
    pub by_outcome: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain(Field),
    /// Follows from the rest, and is of no use.
    Derived,
    Average,
    Name,
    FirstName,
    Team,
    Points,
    Extra,
    Total,
    /// The score itself in a game of predictions, and otherwise derived.
    Difference,
    Session,
    Evening,
    /// Only a side, such as "Wir": its cells tell the rest.
    Bare,
}

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Of(Kind),
    Partner,
    Number(u8),
    Opponent,
    Outcome(u8),
    Filler,
}

const OURS: [(words::Word, Kind); 13] = [
    (words::DATE, Kind::Plain(Field::Date)),
    (words::TIME_ZONE, Kind::Plain(Field::TimeZone)),
    (words::GAME, Kind::Plain(Field::Game)),
    (words::HOUSE_RULES, Kind::Plain(Field::HouseRules)),
    (words::STATUS, Kind::Plain(Field::Status)),
    (words::WINNER, Kind::Plain(Field::Winner)),
    (words::MATCH_ID, Kind::Plain(Field::Id)),
    (words::ROUND, Kind::Plain(Field::Round)),
    (words::ENTERED, Kind::Plain(Field::Entered)),
    (words::DEALER, Kind::Derived),
    (words::DECLARER, Kind::Derived),
    (words::TRUMP, Kind::Derived),
    (words::OUTCOME, Kind::Derived),
];

/// Whole headings.
#[rustfmt::skip]
const PHRASES: [(Kind, &str); 11] = [
    (Kind::Plain(Field::Date), "day,tag,dag,jour,spieltag,spieldatum,speeldatum,speeldag,played at,played on,gespielt am,match date,datum uhrzeit,date time"),
    (Kind::Plain(Field::Time), "time,timestamp,zeit,uhrzeit,tijd,heure,tid,klokkeslett"),
    (Kind::Plain(Field::Game), "spielart,jassart,variant,variante,spelsoort"),
    (Kind::Plain(Field::HouseRules), "options"),
    (Kind::Plain(Field::Winner), "gewinner,siegerin,winnaars,winners,gagnant,gagnants,vainqueurs,vinnere"),
    (Kind::Plain(Field::Won), "won,win,gewonnen,sieg,winst,gagne,victoire,vunnet,seier"),
    (Kind::Plain(Field::Round), "deal,hand,giv,gift,mene,manche,passe,session,omgang,slag"),
    (Kind::Plain(Field::Table), "table,tisch,tafel,bord,tisch nr,tafel nr,tafelnummer,match,match no,match nr,partie,partie nr,partij,wedstrijd,kamp,game id,game no,spiel nr,boom,boompje"),
    (Kind::Plain(Field::Side), "seite,kant,camp"),
    (Kind::Derived, "rank,rang,platz,plaats,plass,place,pos,position,positie,saldo,id,nr,no,nummer"),
    (Kind::Average, "average,avg,mean,schnitt,durchschnitt,mittelwert,gemiddeld,gemiddelde,gem,moyenne,snitt,gjennomsnitt"),
];

/// Words of which headings are put together.
#[rustfmt::skip]
const TERMS: [(Term, &str); 18] = [
    (Term::Of(Kind::Name), "player,spieler,spielerin,speler,speelster,joueur,joueuse,spiller,name,naam,nom,navn,surname,lastname,last,family,famille,nachname,familienname,achternaam,etternavn,teilnehmer,deelnemer,participant,deltaker,jasser,mitglied,lid"),
    (Term::Of(Kind::FirstName), "first,given,firstname,forename,vorname,voornaam,prenom,fornavn"),
    (Term::Partner, "partner,partnerin,makker,maat,partenaire,mitspieler"),
    (Term::Of(Kind::Team), "team,teams,t,pair,pairs,paare,koppels,equipes,mannschaften,side,paar,partei,mannschaft,koppel,ploeg,equipe,paire,lag,par,duo,players,spelers,joueurs,spillere,namen,names"),
    (Term::Of(Kind::Points), "points,point,pts,score,scores,result,punkte,pkt,resultat,ergebnis,punten,uitslag,poeng,stichpunkte,kartenpunkte,kaartpunten"),
    (Term::Of(Kind::Extra), "roem,weis,wys,wyys,stock,stuk,meld,melds,meldungen,meldinger,annonce,annonces,bonus,weispunkte"),
    (Term::Of(Kind::Total), "total,totals,totaux,summe,gesamt,endstand,totaal,eindstand,sum,totalt,gesamtpunkte,totaalscore,subtotal,subtotaal,zwischentotal,zwischensumme"),
    (Term::Of(Kind::Difference), "difference,differenz,diff,verschil,ecart,differanse,differenzpunkte"),
    (Term::Of(Kind::Session), "passe,passen,session,runde,ronde,round,manche,partie,partij,boom,boompje,omgang,spiel,game,spel,durchgang,serie,r"),
    (Term::Of(Kind::Evening), "abend,jassabend,spieltag,avond,speelavond,evening,night,week,woche,soiree,journee,kveld"),
    (Term::Opponent, "opponent,opponents,opp,gegner,gegnerin,tegenstander,tegenstanders,tegenpartij,adversaire,adversaires,adverse,motstander,motstandere,against,gegen,tegen,contre,mot"),
    (Term::Outcome(1), "winner,winners,winning,sieger,siegerin,gewinner,winnaar,winnaars,vainqueur,vainqueurs,gagnant,gagnants,vinner,vinnere"),
    (Term::Outcome(2), "loser,losers,losing,verlierer,verliererin,verliezer,verliezers,perdant,perdants,taper,tapere"),
    (Term::Number(1), "1,a,we,us,wir,mir,wij,nous,vi,oss,home,heim,thuis,hjemme,domicile"),
    (Term::Number(2), "2,b,they,them,sie,ihr,zij,eux,vous,de,dem,away,gast,uit,borte,visiteurs"),
    (Term::Number(3), "3,c"),
    (Term::Number(4), "4,d"),
    (Term::Filler, "of,von,van,du,des,in,innen,final,s,for,fur,voor,pour,own,eigene,eigen,e,er,re,st,nd,rd,th"),
];

static KNOWN_PHRASES: LazyLock<HashMap<String, Kind>> = LazyLock::new(|| {
    let ours = OURS.iter().flat_map(|(word, kind)| Language::ALL.map(|it| (word.say(it), *kind)));
    let others = PHRASES.iter().flat_map(|(kind, list)| list.split(',').map(|text| (text, *kind)));
    others.chain(ours).map(|(text, kind)| (folded(text), kind)).collect()
});

static KNOWN_TERMS: LazyLock<HashMap<&str, Term>> = LazyLock::new(|| {
    TERMS.iter().flat_map(|(term, list)| list.split(',').map(|word| (word, *term))).collect()
});

pub fn heading(text: &str) -> Option<Heading> {
    // "A & B" is a pair by its initials, and not team A's second player.
    let are_initials =
        || text.contains(['&', '/']) && folded(text).split(' ').all(|it| it.len() == 1);
    if text.len() > 60 || !text.contains(char::is_alphabetic) || are_initials() {
        return None;
    }
    // "Datum (TT.MM.JJJJ)", but also "Punkte (Team A)".
    let before_remark = text.split_once('(').map(|(before, _)| before);
    named(&spaced(text)).or_else(|| named(&spaced(before_remark?)))
}

/// "PlayerA" and "PlayedAt" are two words.
fn spaced(heading: &str) -> String {
    let mut text = String::new();
    for letter in heading.chars() {
        if letter.is_uppercase() && text.ends_with(char::is_lowercase) {
            text.push(' ');
        }
        text.push(letter);
    }
    folded(&text).replace("gegenpunkte", "gegen punkte").replace("nom de famille", "nom")
}

fn named(text: &str) -> Option<Heading> {
    let plain = |kind| Some(Heading { kind, side: 0, member: 0, by_outcome: false });
    if let Some(kind) = KNOWN_PHRASES.get(text) {
        return plain(*kind);
    }
    let term =
        |word: &str| KNOWN_TERMS.get(word).copied().or_else(|| word.parse().ok().map(Term::Number));
    let terms: Vec<_> = text.split(' ').map(term).collect::<Option<_>>()?;
    let find = |kind| terms.iter().position(|term| *term == Term::Of(kind));
    let number = |term: &Term| match *term {
        Term::Number(number) | Term::Outcome(number) => Some(number),
        Term::Opponent => Some(2),
        _ => None,
    };
    let mut numbers: Vec<_> = terms.iter().filter_map(number).collect();
    if let Some(kind) =
        [Kind::Session, Kind::Evening].into_iter().find(|kind| find(*kind).is_some())
    {
        let is_about_names = find(Kind::Name).or(find(Kind::Team)).is_some();
        return plain(kind).filter(|_| numbers.len() == 1 && !is_about_names);
    }
    // "Player 2 of team 1", "Player 1 winner".
    let side_word = terms.iter().position(|term| matches!(term, Term::Opponent | Term::Outcome(_)));
    let member_word = terms.iter().position(|term| matches!(term, Term::Number(_)));
    if find(Kind::Name).zip(find(Kind::Team)).is_some_and(|(player, team)| player + 1 < team)
        || member_word.zip(side_word).is_some_and(|(member, side)| member < side)
    {
        numbers.reverse();
    }
    let (side, mut member) = match numbers[..] {
        [] => (0, 0),
        [side @ 1..=4] => (side, 0),
        [side @ 1..=4, member @ 1..=2] => (side, member),
        _ => return None,
    };
    let is_partner = terms.contains(&Term::Partner);
    let scoring = [Kind::Extra, Kind::Total, Kind::Difference, Kind::Points]
        .into_iter()
        .find(|it| find(*it).is_some());
    let kind = match scoring {
        Some(_) if member > 0 || is_partner => return None,
        Some(kind) => kind,
        None if find(Kind::FirstName).is_some() => Kind::FirstName,
        None if member > 0 || is_partner => Kind::Name,
        None if find(Kind::Team).is_some() && text.len() > 1 => Kind::Team,
        None if find(Kind::Name).is_some() || side_word.is_some() => Kind::Name,
        None if side > 0 && terms.len() == 1 && text.len() > 1 => Kind::Bare,
        None => return None,
    };
    if is_partner {
        member = 2;
    }
    let by_outcome = terms.iter().any(|term| matches!(term, Term::Outcome(_)));
    Some(Heading { kind, side, member, by_outcome })
}

/// The label of a row that adds others up.
pub fn is_sum(text: &str) -> bool {
    heading(text).is_some_and(|heading| matches!(heading.kind, Kind::Total | Kind::Average))
}
