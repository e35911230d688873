//! The rules speak every language that they offer.

use jasskeeper_rules::text;
use jasskeeper_rules::text::{CATALOG, Language};

#[test]
fn every_language_has_every_message() {
    assert_eq!(CATALOG.defects(), Vec::<String>::new());
}

/// The article is chosen by the translated rank, so renaming a rank can break it unseen.
#[test]
fn french_cards_take_the_article_of_their_rank() {
    for (pattern, rank, name) in [
        ("french", "J", "le valet de cœur"),
        ("french", "Q", "la dame de cœur"),
        ("french", "A", "l’as de cœur"),
        ("swiss", "J", "l’Under de rose"),
        ("swiss", "Q", "l’Ober de rose"),
        ("swiss", "K", "le roi de rose"),
        ("swiss", "A", "l’as de rose"),
    ] {
        let card = text!(
            format!("card-{pattern}"),
            suit = text!(format!("suit-{pattern}-H")),
            rank = text!(format!("rank-{pattern}-{rank}")),
        );
        assert_eq!(CATALOG.wording(Language::French).say(&card), name);
    }
}
