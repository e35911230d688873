use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::*;

/// In the drawing each character is two squares, ink is light, and the margin is one square.
fn shows(drawing: &[Vec<char>], link: &str) -> bool {
    let code = fast_qr::QRBuilder::new(link).ecl(fast_qr::ECL::M).build().unwrap();
    let is_dark =
        |x: usize, y: usize| !['█', ['▀', '▄'][y % 2]].contains(&drawing[y / 2 + 1][x + 1]);
    (0..code.size).all(|y| (0..code.size).all(|x| is_dark(x, y) == code[y][x].value()))
}

#[test]
fn the_printed_code_opens_the_scorepad() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = jasskeeper()
        .args(["wifi", "--listen", "127.0.0.1:0"])
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(server.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let mut said = Vec::new();
    for line in lines {
        said.push(line);
        if said.concat().contains("Ctrl-C") {
            break;
        }
    }
    let visit = std::panic::catch_unwind(|| {
        let drawn = said.iter().filter(|line| line.contains(['█', '▄']));
        let drawing: Vec<_> = drawn.map(|line| line.trim().chars().collect()).collect();
        let link = said.iter().find_map(|line| line.split_once("or open ")).unwrap().1;
        assert!(shows(&drawing, link), "{said:?}");
        assert!(Client::of(link).get("/").text().contains("<title>"));
    });
    server.kill().unwrap();
    server.wait().unwrap();
    visit.unwrap();
    let database = folder.path().join("jasskeeper.db").canonicalize().unwrap();
    assert!(said.concat().contains(database.to_str().unwrap()), "{said:?}");
}

#[test]
fn only_wifi_is_open_to_the_network_by_default() {
    let help = |name| command(&[name, "--help"]).unwrap();
    assert!(help("wifi").contains("[default: 0.0.0.0:8080]"));
    assert!(help("serve").contains("[default: 127.0.0.1:8080]"));
}

#[test]
fn the_wifi_comes_before_cables_containers_and_vpns() {
    for wifi in ["wlp3s0", "en0", "Wi-Fi"] {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("tun0", "10.8.0.2"),
            ("eth1", "169.254.3.4"),
            ("eth0", "192.168.0.9"),
            (wifi, "fe80::1"),
            (wifi, "192.168.1.23"),
        ];
        let parsed = interfaces.map(|(name, address)| (name.into(), address.parse().unwrap()));
        let ranked = json!(::jasskeeper::likeliest_first(parsed));
        assert_eq!(ranked, json!(["192.168.1.23", "192.168.0.9", "10.8.0.2", "172.20.0.1"]));
    }
}
