//! `spacewar duel`.

use crate::{json_lines, printed};

fn duel(line: &str) -> String {
    printed(&Vec::from_iter(["duel", "--seed", "3"].into_iter().chain(line.split(' '))), "")
}

#[test]
fn the_result_does_not_depend_on_the_threads_and_adds_up() {
    let [one, three] = [1, 3].map(|threads| {
        duel(&format!("Cadet random --rules system303 --rounds 4101 --json --threads {threads}"))
    });
    assert_eq!(one, three);
    let result = &json_lines(&one)[0];
    let counts = [&result["wins"][0], &result["wins"][1], &result["draws"]]
        .map(|count| count.as_u64().unwrap());
    assert!(counts.iter().sum::<u64>() == 4101 && counts[0] > counts[1], "{counts:?}");
}

#[test]
fn an_endless_round_is_called() {
    let said = duel("idle idle --set no-star=true --rounds 2");
    assert!(
        said.contains("2 rounds, 4800 ticks\n2 drawn; 2 called after 120 s")
            && said.contains("0% (0 to 66)"),
        "{said}"
    );
}
