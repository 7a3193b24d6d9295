//! The near name to suggest for an unknown one.

/// Longer names get no suggestion, which keeps the distance table on the stack.
const MAX_LENGTH: usize = 63;

/// Thousands of unknown names among thousands of known ones would otherwise take quadratic time.
const MAX_CANDIDATES: usize = 600;

/// The candidate that `name` most likely misspells. A slip of letter case costs nothing; the first of equals wins.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = (name.len() / 3).min(3);
    candidates
        .into_iter()
        .take(MAX_CANDIDATES)
        .filter(|candidate| *candidate != name && candidate.len() <= MAX_LENGTH)
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= allowed)
        .map(|candidate| (distance(name.as_bytes(), candidate.as_bytes()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// Edit distance, ignoring case, where swapping two neighbours is one edit.
fn distance(a: &[u8], b: &[u8]) -> usize {
    let same = |i: usize, j: usize| a[i].eq_ignore_ascii_case(&b[j]);
    let mut previous: [u8; MAX_LENGTH + 1] = core::array::from_fn(|j| j as u8);
    let mut before_previous = previous;
    for i in 0..a.len() {
        let mut row = [i as u8 + 1; MAX_LENGTH + 1];
        for j in 0..b.len() {
            row[j + 1] = (previous[j] + u8::from(!same(i, j))).min(previous[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j) {
                row[j + 1] = row[j + 1].min(before_previous[j - 1] + 1);
            }
        }
        before_previous = previous;
        previous = row;
    }
    previous[b.len()].into()
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn suggests_a_slip_and_not_a_different_word() {
        let known = ["Roughness", "Metallic", "lerp", "uv"];
        assert_eq!(nearest("Roughnes", known), Some("Roughness"));
        assert_eq!(nearest("lrep", known), Some("lerp"));
        assert_eq!(nearest("UV", known), Some("uv"));
        assert_eq!(nearest("up", known), None);
        assert_eq!(nearest("Specular", known), None);
    }
}
