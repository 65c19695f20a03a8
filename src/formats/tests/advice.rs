//! Doing what a message says gives the right maze or another question, never a wrong maze.

use super::*;
use crate::testing::seeded;

/// Answers as someone would who knows the maze. Gives false for what is not a choice about reading.
fn follow(
    remedy: &Remedy,
    symbols: [&str; 4],
    maze: &Maze,
    prefers_wall: bool,
    choices: &mut Choices,
) -> bool {
    let role = |text: &str| {
        let text = if text == "space" { " " } else { text };
        Role::ALL[symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(text)).unwrap()]
    };
    let before = choices.clone();
    match remedy {
        Remedy::Wall => choices.walls = Some(symbols[0].to_owned()),
        Remedy::Legend { naming_walls_is_enough: true, .. } if prefers_wall => {
            choices.walls = Some(symbols[0].to_owned())
        }
        Remedy::Legend { symbols, .. } => {
            symbols.iter().for_each(|symbol| choices.legend.set(symbol, role(symbol)))
        }
        Remedy::Costs => (2..10)
            .map(|digit| digit.to_string())
            .filter(|digit| symbols.contains(&&**digit))
            .for_each(|digit| choices.legend.set(&digit, role(&digit))),
        Remedy::Place(End::Start) | Remedy::Starts(_) => choices.starts = vec![maze.start()],
        Remedy::Place(End::Goal) => choices.goals = Some(maze.goals().to_vec()),
        Remedy::Ends => (choices.starts, choices.goals) = (vec![maze.start()], Some(maze.goals().to_vec())),
        Remedy::ChooseCounting(readings) => {
            let [starts, goals] = readings.iter().find(|[starts, _]| starts[0] == maze.start()).unwrap();
            (choices.starts, choices.goals) = (starts.clone(), Some(goals.clone()));
        }
        _ => {}
    }
    *choices != before
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn following_every_message_ends_at_the_maze(
        maze in simple_maze(3..8),
        ground in prop::sample::select(vec![["#", "."], ["0", "1"], ["1", "0"], ["W", "F"], ["#", "_"], ["T", "."], ["5", "7"], ["#", "*"], ["1", "2"]]),
        ends in prop::sample::select(vec![Some(["S", "E"]), Some(["J", "K"]), Some(["S", "9"]), Some(["R", "G"]), Some(["8", "9"]), None]),
        between in prop::sample::select(vec!["", " ", ","]),
        header in 0..3usize,
        prefers_wall: bool,
    ) {
        let [start, goal] = ends.unwrap_or([ground[1]; 2]);
        let symbols = [ground[0], ground[1], start, goal];
        let mut text = if header > 0 { format!("{} {}\n", maze.rows(), maze.cols()) } else { String::new() };
        if header == 2 && ends.is_none() {
            text.extend(maze.ends().map(|(_, cell)| format!("{} {}\n", cell.row + 1, cell.col + 1)));
        }
        text += &spelled(&maze, symbols, between);
        let mut choices = Choices::default();
        for round in 0.. {
            prop_assert!(round < 8, "{}", text);
            let draft = draft_with(&text, &choices);
            // A guess that is reported may be wrong. A question comes first, and hides the guesses.
            let notices = draft.notices.iter().filter(|_| draft.question.is_none()).cloned();
            let said: Vec<Notice> = notices.chain(draft.maze().err().map(|error| error.notice)).collect();
            if !said.iter().filter_map(|notice| notice.remedy.as_ref()).any(|remedy| follow(remedy, symbols, &maze, prefers_wall, &mut choices)) {
                break;
            }
        }
        prop_assert_eq!(read_with(&text, &choices), Ok(drawing(&maze)), "{}{:?}", text, choices);
    }
}

#[test]
fn naming_the_walls_is_not_offered_where_it_would_lose_an_end_or_a_cost() {
    for (text, serves) in [
        ("4 7 2\n1 8 3", false),
        ("#J.\n..K", false),
        ("S.5\n..E", false),
        ("SFW\nWFE", true),
        ("17,4,4\n4,4,17", true),
    ] {
        let remedy = draft(text).question.unwrap().notice.remedy;
        assert!(
            matches!(remedy, Some(Remedy::Legend { naming_walls_is_enough, .. }) if naming_walls_is_enough == serves),
            "{text}"
        );
    }
    assert!(
        draft("WFF\nFFW").grid.open_cells().count() == 6
            && draft("[[1,0],[0,0]]").grid.open_cells().count() == 4
    );
}
