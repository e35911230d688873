//! Codes that are read out across a table, in Crockford's base 32: no two signs look alike.

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 4;

/// Each group of four signs holds 20 random bits.
pub fn generate(groups: usize) -> String {
    let sign = |_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())]);
    as_issued(&(0..groups * GROUP).map(sign).collect::<String>())
}

/// The same for every way of copying the code from a slip of paper.
pub fn as_issued(typed: &str) -> String {
    let mut code = String::new();
    for (index, sign) in typed.chars().filter(char::is_ascii_alphanumeric).enumerate() {
        if index > 0 && index % GROUP == 0 {
            code.push('-');
        }
        code.push(match sign.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        });
    }
    code
}
