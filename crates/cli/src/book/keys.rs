//! The keys of a plan, as people spell them.

/// Below this likeness a suggestion would mislead.
const LIKENESS: f64 = 0.7;

/// The known key that this one is, in any letter case and with any sign between its words; or else
/// what to tell the user.
pub(super) fn known<'a>(written: &str, keys: &[&'a str]) -> Result<&'a str, String> {
    let bare = |key: &str| key.to_lowercase().replace(['-', '_', ' '], "");
    let likeness = |key: &str| strsim::jaro(&bare(key), &bare(written));
    let nearest = keys.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest {
        Some(key) if bare(key) == bare(written) => Ok(key),
        Some(key) if likeness(key) > LIKENESS => {
            Err(format!("unknown key {written:?}; did you mean {key:?}?"))
        }
        _ => Err(format!("unknown key {written:?}; the keys are {}", keys.join(", "))),
    }
}
