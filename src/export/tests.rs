use proptest::prelude::*;

use super::*;
use crate::formats::read_maze;
use crate::maze::Metadata;
use crate::testing::{any_maze, maze, seeded};

fn export(format: Format, searches: &[Algorithm]) -> Export {
    Export {
        format,
        wall_digit: WallDigit::One,
        searches: InkId::for_each(searches),
        step: None,
        annotations: Annotations::default(),
        palette: Palette::of(true),
    }
}

const BOTH: [Algorithm; 2] = [Algorithm::DFS, Algorithm::BFS];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_plain_png_reads_back_as_the_same_walls(maze in any_maze(8)) {
        let maze = maze.with_border().unwrap();
        let png = export(Format::Png, &[]).bytes(&maze, &Progress::default()).unwrap();
        let walls = maze.grid().map(|tile| crate::maze::Tile::wall_if(tile.is_wall()));
        prop_assert_eq!(read_maze(&png).unwrap().grid().clone(), walls);
    }
}

#[test]
fn a_plain_png_with_no_walls_reads_back_with_none() {
    for side in [1, 5, 300] {
        let maze = Maze::blank(crate::maze::Size::clamped(side, side + 1));
        let png = export(Format::Png, &[]).bytes(&maze, &Progress::default()).unwrap();
        assert!(read_maze(&png).unwrap() == maze, "{side}");
    }
}

#[test]
fn a_picture_has_names_counts_and_the_palette_and_a_name_stays_text() {
    let mut maze = maze("S.. ... ..E");
    maze.metadata = Metadata { name: Some("</title><script>&\u{1}".into()), ..Metadata::default() }.into();
    let svg = |export: Export| String::from_utf8(export.bytes(&maze, &Progress::default()).unwrap()).unwrap();
    let at_six = svg(Export { step: Some(6), ..export(Format::Svg, &BOTH) });
    for part in
        ["Depth-first", "Breadth-first", "Goal found at step 5", "Searching…", "4 moves", "6 cells visited"]
    {
        assert!(at_six.contains(part), "{part}");
    }
    let [red, green, blue, _] = Palette::of(true).wall.0;
    assert!(at_six.contains(&format!("#{red:02x}{green:02x}{blue:02x}")));
    for text in [at_six, svg(export(Format::Svg, &[]))] {
        assert!(text.contains("<title>&lt;/title&gt;&lt;script&gt;&amp; </title>"));
    }
    let png =
        image::load_from_memory(&export(Format::Png, &BOTH).bytes(&maze, &Progress::default()).unwrap())
            .unwrap();
    assert!(
        InkId::for_each(&BOTH).into_iter().all(|(_, ink)| png
            .to_rgba8()
            .pixels()
            .any(|pixel| pixel.0 == Palette::of(true).ink(ink).path.0))
    );
}

#[test]
fn an_animation_has_a_frame_a_step_and_can_be_cancelled() {
    let maze = maze("S.. ... ..E");
    let progress = Progress::default();
    let bytes = export(Format::Gif, &BOTH).bytes(&maze, &progress).unwrap();
    let frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(|frame| frame.unwrap().delay);
    assert_eq!(frames.collect::<Vec<_>>(), [50, 50, 50, 50, 50, 50, 50, 50, 50, 180]);
    progress.cancel();
    assert!(export(Format::Gif, &BOTH).bytes(&maze, &progress).is_err());
}

#[test]
fn each_form_says_what_it_leaves_out() {
    let maze = maze("E5S E..");
    let left_out = |format| export(format, &[]).left_out(&maze);
    assert_eq!(
        left_out(Format::Contest).unwrap(),
        "this form leaves out the terrain and the places of S and E"
    );
    assert_eq!(left_out(Format::Csv).unwrap(), "this form leaves out the terrain");
    assert_eq!(left_out(Format::Json), None);
}
