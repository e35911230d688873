//! A club with a season of simulated deals. It is entered through the API, as a phone would.

mod evenings;
mod phone;

use anyhow::Result;
use evenings::Season;
use phone::{Phone, text};
use serde_json::json;
use service::secrets::codes;

use crate::app::App;

/// Owns the club, and entered it all.
pub const USERNAME: &str = "demo";
/// The other accounts, by player and role.
const MEMBERS: [(&str, &str); 3] =
    [("Ueli", "secretary"), ("Ingrid", "referee"), ("Daan", "member")];

/// Gives the password of [`USERNAME`].
pub async fn fill(app: App) -> Result<String> {
    let password = codes::generate(3);
    let owner = Phone::register(app.clone(), USERNAME, &password).await?;
    let club = json!({"name": "Jassclub Zur Linde", "time_zone": "Europe/Zurich", "house_rules": evenings::house_rules()});
    let club = text(&owner.post("/v1/clubs", club).await?["id"])?;
    Season::new(&owner, &club).play().await?;
    claim(&owner, &club, "Vreni").await?;

    let invitations = format!("/v1/clubs/{club}/invitations");
    for (name, role) in MEMBERS {
        let invitation = owner.post(&invitations, json!({"role": role})).await?;
        let member =
            Phone::register(app.clone(), &name.to_lowercase(), &codes::generate(3)).await?;
        member.post("/v1/clubs/join", json!({"code": invitation["code"]})).await?;
        claim(&member, &club, name).await?;
    }
    owner.post(&invitations, json!({"role": "referee", "days": 7})).await?;
    Ok(password)
}

async fn claim(phone: &Phone, club: &str, name: &str) -> Result<()> {
    let players = format!("/v1/clubs/{club}/players");
    let player = text(&phone.post(&players, json!({"name": name})).await?["id"])?;
    phone.post(&format!("{players}/{player}/claim"), json!({})).await.map(drop)
}
