use super::{Client, Server, Value, json, with};

/// A club in Zürich, and its owner's phone.
pub struct Club {
    pub id: String,
    pub owner: Client,
}

impl Club {
    pub fn found(server: &Server) -> Self {
        let owner = server.guest();
        let request = json!({"name": "Jassclub Rössli", "time_zone": "Europe/Zurich"});
        let id = owner.post("/v1/clubs", request).expect(201)["id"].as_str().unwrap().to_owned();
        Self { id, owner }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/v1/clubs/{}{rest}", self.id)
    }

    /// The `items` of one of the club's lists.
    #[track_caller]
    pub fn list(&self, rest: &str) -> Value {
        self.owner.get(&self.path(rest)).expect(200)["items"].take()
    }

    pub fn invite(&self, role: &str) -> Value {
        self.owner.post(&self.path("/invitations"), json!({"role": role})).expect(201)
    }

    /// A new member's phone, and the member's path.
    pub fn admit(&self, server: &Server, role: &str) -> (Client, String) {
        let phone = server.guest();
        phone.post("/v1/clubs/join", json!({"code": self.invite(role)["code"]})).expect(200);
        let newest = self.list("/members").as_array_mut().unwrap().pop().unwrap();
        (phone, self.path(&format!("/members/{}", newest["account"].as_str().unwrap())))
    }

    /// The id of the player of this name, who is added if need be.
    pub fn player(&self, name: &str) -> String {
        let player = self.owner.post(&self.path("/players"), json!({"name": name})).json();
        player["id"].as_str().unwrap().to_owned()
    }

    pub fn player_path(&self, name: &str, rest: &str) -> String {
        self.path(&format!("/players/{}{rest}", self.player(name)))
    }

    /// The request for a match of the club: Klaberjass, or Schieber for four.
    pub fn table(&self, names: &[&str], more: Value) -> Value {
        let players: Value = names.iter().map(|name| json!({"name": name})).collect();
        let game = if names.len() == 4 { "schieber" } else { "klaberjass" };
        with(json!({"game": game, "club": self.id, "players": players}), more)
    }

    /// Imports one old match that this player has lost, and gives its path.
    pub fn import_match(&self, keeper: &Client, loser: &str) -> String {
        let sheet =
            format!("Date,Player 1,Player 2,Total 1,Total 2\n2020-05-22,{loser},Oldie,410,530\n");
        keeper.send("POST", &self.path("/import?game=klaberjass"), sheet).expect(200);
        let theirs = format!("/v1/matches?club={}&player={}", self.id, self.player(loser));
        let newest = self.owner.get(&theirs).expect(200)["items"][0].take();
        format!("/v1/matches/{}", newest["id"].as_str().unwrap())
    }

    /// Enters an old match by its totals, and gives its path.
    pub fn enter(&self, played_at: &str, names: &[&str], totals: &[i32]) -> String {
        self.owner.open_match(self.table(names, json!({"played_at": played_at, "totals": totals})))
    }
}
