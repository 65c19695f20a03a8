//! Whatever is written as a maze file reads back the same, or is refused beforehand.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::formats::native::{self, PastLimit};
use crate::formats::read_maze;
use crate::maze::{Diagonals, Grid, Maze, Metadata, Size, Tile};
use crate::search::Algorithm;
use crate::testing::{any_maze, any_variant, maze, seeded};

/// Any text, strewn with what the other forms are recognised by.
fn awkward_text() -> impl Strategy<Value = String> {
    let lures = vec![
        "```",
        "```\n[[0,1],\n[0,0]]\n```",
        "\"",
        "\\",
        "\n",
        "\r",
        "\0",
        "\u{feff}",
        "\u{fffd}",
        "{",
        "}",
        "S.#\n..E",
        "\"format\": \"mazelab\"",
        "start = (0, 1)",
        "type octile\nheight 1\nwidth 2\nmap\n..",
    ];
    let piece = prop_oneof![3 => prop::sample::select(lures).prop_map(str::to_owned), 1 => any::<String>()];
    prop::collection::vec(piece, 0..6).prop_map(|pieces| pieces.concat())
}

fn any_metadata() -> impl Strategy<Value = Metadata> {
    let value =
        (prop::collection::vec(awkward_text(), 0..4), 0..3u8).prop_map(|(texts, shape)| match shape {
            0 => Value::from(texts.concat()).to_string(),
            1 => format!("{:#}", json!(texts.concat().split('\n').collect::<Vec<_>>())),
            _ => format!("{:#}", json!({"format": "mazelab", "grid": [[0, 1], [0, 0]], "notes": texts})),
        });
    (prop::option::of(awkward_text()), prop::collection::btree_map(awkward_text(), value, 0..4))
        .prop_map(|(name, unknown_keys)| Metadata { name, view: None, unknown_keys })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn maze_files_keep_everything(mut maze in prop_oneof![any_maze(12), any_variant(6)], metadata in any_metadata(), regions: bool) {
        maze.rules.regions = regions;
        maze.metadata = metadata.into();
        let text = String::from_utf8(native::write(&maze).unwrap()).unwrap();
        prop_assert_eq!(&native::read_unlimited(&text).unwrap(), &maze);
        for text in [format!("My maze:\n```json\n{text}```\n"), text] {
            prop_assert_eq!(&read_maze(text.as_bytes()).unwrap(), &maze, "{}", text);
        }
    }
}

#[test]
fn a_name_of_replacement_characters_is_not_taken_for_a_binary_file() {
    let mut maze = maze("SE");
    maze.metadata = Metadata { name: Some("\u{fffd}".repeat(30_000)), ..Metadata::default() }.into();
    assert!(read_maze(&native::write(&maze).unwrap()).unwrap() == maze);
}

#[test]
fn a_file_that_could_not_be_opened_again_is_not_written() {
    let mut maze = maze("SE");
    let bytes = native::write(&maze).unwrap().len();
    assert!(native::write_within(&maze, bytes).is_ok());
    assert_eq!(native::write_within(&maze, bytes - 1), Err(PastLimit::Bytes { mebibytes: 0 }));

    let unknown_keys = (0..9995).map(|key| (key.to_string(), "0".to_owned())).collect();
    maze.metadata = Metadata { name: None, view: None, unknown_keys }.into();
    assert!(read_maze(&native::write(&maze).unwrap()).unwrap() == maze);
    maze.rules.diagonals = Diagonals::Any;
    assert_eq!(native::write(&maze), Err(PastLimit::Keys { limit: 10_000 }));
    let copy = String::from_utf8(native::write_unlimited(&maze)).unwrap();
    assert!(read_maze(copy.as_bytes()).is_err());
    assert!(native::read_unlimited(&copy).unwrap() == maze);
}

#[test]
fn the_frozen_version_2_file_opens_whole_and_saves_unchanged() {
    let frozen = include_str!("../../../tests/samples/maze-v2.json");
    let maze = read_maze(frozen.as_bytes()).unwrap();
    assert_eq!((maze.starts().len(), maze.walled_ends().count(), maze.rules.breaks), (2, 1, 1));
    assert_eq!(maze.rules.neighbours.unwrap().to_string(), "1,2 -1,2 0,1");
    assert_eq!(native::write(&maze).unwrap(), frozen.as_bytes());
}

#[test]
fn version_1_never_obeys_the_keys_of_version_2_and_neither_loses_the_other_s() {
    let old = json!({"format": "mazelab", "version": 1, "start": [0, 0], "goals": [[0, 2]], "grid": [".#."], "breaks": 9, "old_breaks": 8});
    let mut maze = read_maze(old.to_string().as_bytes()).unwrap();
    let written = |maze: &Maze| serde_json::from_slice::<Value>(&native::write(maze).unwrap()).unwrap();
    assert_eq!((maze.rules.breaks, written(&maze), native::renamed_keys(&maze)), (0, old, None));

    maze.rules.breaks = 1;
    let mut new = written(&maze);
    assert_eq!([&new["version"], &new["breaks"], &new["old_breaks"], &new["old_old_breaks"]], [2, 1, 8, 9]);
    assert!(native::renamed_keys(&maze).unwrap().to_string().contains("old_old_breaks"));

    new["breaks"] = 0.into();
    new["start"] = "mine".into();
    let back = written(&read_maze(new.to_string().as_bytes()).unwrap());
    assert_eq!(
        [&back["version"], &back["start"], &back["old_start"]],
        [&json!(1), &json!([0, 0]), &json!("mine")]
    );
}

#[test]
fn the_frozen_file_with_regions_opens_whole_and_saves_unchanged() {
    let frozen = include_str!("../../../tests/samples/maze-v3-regions.json");
    let maze = read_maze(frozen.as_bytes()).unwrap();
    assert_eq!(Algorithm::BFS.solve(&maze).region_sizes(), [2, 3, 1]);
    assert_eq!(native::write(&maze).unwrap(), frozen.as_bytes());
    let older = read_maze(frozen.replace("\"version\": 3", "\"version\": 2").as_bytes()).unwrap();
    assert!(!older.rules.regions);
    assert!(
        read_maze(frozen.replace("true", "1").as_bytes()).unwrap_err().to_string().contains("true or false")
    );
}

#[test]
fn a_maze_of_regions_that_is_all_wall_is_kept_so() {
    let walls = Grid::filled(Size::clamped(2, 3), Tile::WALL);
    let maze = read_maze(&native::write(&Maze::of_regions(walls.clone())).unwrap()).unwrap();
    assert!(maze.rules.regions && *maze.grid() == walls);
}
