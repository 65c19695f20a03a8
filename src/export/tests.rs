use proptest::prelude::*;

use super::*;
use crate::formats::read_maze;
use crate::maze::Metadata;
use crate::render::Palette;
use crate::testing::{any_maze, maze, seeded};

fn export(format: Format, searches: &[Algorithm]) -> Export {
    Export {
        format,
        wall_digit: WallDigit::One,
        searches: SearchColoursId::for_each(searches),
        picture: Picture { palette: Palette::of(true), ..Picture::default() },
        handout: Handout::default(),
        problem: None,
    }
}

fn with(mut export: Export, change: impl FnOnce(&mut Picture)) -> Export {
    change(&mut export.picture);
    export
}

const BOTH: [Algorithm; 2] = [Algorithm::DFS, Algorithm::BFS];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_plain_png_reads_back_as_the_same_walls(maze in any_maze(8)) {
        let maze = maze.with_border().unwrap();
        let png = export(Format::Png, &[]).bytes(&maze).unwrap();
        let walls = maze.grid().map(|tile| crate::maze::Tile::wall_if(tile.is_wall()));
        prop_assert_eq!(read_maze(&png).unwrap().grid().clone(), walls);
    }
}

#[test]
fn a_plain_png_with_no_walls_reads_back_with_none() {
    for side in [1, 5, 300] {
        let maze = Maze::blank(crate::maze::Size::clamped(side, side + 1));
        let png = export(Format::Png, &[]).bytes(&maze).unwrap();
        assert!(read_maze(&png).unwrap() == maze, "{side}");
    }
}

#[test]
fn a_picture_has_names_counts_and_the_palette_and_a_name_stays_text() {
    let mut maze = maze("S.. ... ..E");
    maze.metadata = Metadata { name: Some("</title><script>&\u{1}".into()), ..Metadata::default() }.into();
    let svg = |export: Export| String::from_utf8(export.bytes(&maze).unwrap()).unwrap();
    let at_six = svg(with(export(Format::Svg, &BOTH), |picture| picture.step = Some(6)));
    for part in
        ["Depth-first", "Breadth-first", "Path: 4 moves · visited 5 cells", "Searching · visited 6 cells"]
    {
        assert!(at_six.contains(part), "{part}");
    }
    let [red, green, blue, _] = Palette::of(true).card.0;
    assert!(at_six.contains(&format!("#{red:02x}{green:02x}{blue:02x}")));
    for text in [at_six, svg(export(Format::Svg, &[]))] {
        assert!(text.contains("<title>&lt;/title&gt;&lt;script&gt;&amp; </title>"));
    }
    let png = image::load_from_memory(&export(Format::Png, &BOTH).bytes(&maze).unwrap()).unwrap();
    assert!(SearchColoursId::for_each(&BOTH).into_iter().all(|(_, colours)| {
        png.to_rgba8().pixels().any(|pixel| pixel.0 == Palette::of(true).colours(colours).path.0)
    }));
}

#[test]
fn an_animation_has_a_frame_a_step_and_can_be_cancelled() {
    let maze = maze("S.. ... ..E");
    let bytes = export(Format::Gif, &BOTH).bytes(&maze).unwrap();
    let frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(|frame| frame.unwrap().delay);
    assert_eq!(frames.collect::<Vec<_>>(), [50, 50, 50, 50, 50, 50, 50, 50, 50, 180]);
    assert!(crate::testing::stops_when_cancelled(|| export(Format::Gif, &BOTH).bytes(&maze)));
}

#[test]
fn each_form_says_what_it_leaves_out() {
    let maze = maze("E5S E..");
    let left_out = |format| export(format, &[]).warning(&maze).map(|warning| warning.to_string());
    assert_eq!(
        left_out(Format::Contest).unwrap(),
        "this form leaves out the terrain and the places of S and E"
    );
    assert_eq!(left_out(Format::Csv).unwrap(), "this form leaves out the terrain");
    assert_eq!(left_out(Format::Json), None);
}

#[test]
fn each_part_adds_its_own_to_a_picture_of_the_width_asked_for() {
    let mut maze = maze("S.. ... ..E");
    maze.metadata = Metadata { name: Some("Week 3".into()), ..Metadata::default() }.into();
    let page = |parts: &[Part]| {
        let export = with(export(Format::Svg, &BOTH), |picture| {
            *picture =
                Picture { parts: parts.to_vec(), step: Some(1), width: Some(1234), ..Picture::default() }
        });
        export.single_picture(&maze).unwrap()
    };
    for (part, text) in [
        (Part::Title, ">Week 3</text>"),
        (Part::Coordinates, ">2</text>"),
        (Part::Legend, ">waiting<"),
        (Part::Frontier, ">1,0<"),
        (Part::Words, "Added to the stack: (0, 1)"),
        (Part::Tree, "Search tree"),
    ] {
        assert!(page(&[part]).svg().contains(text) && !page(&[]).svg().contains(text), "{part:?}");
        assert_eq!(page(&[part]).pixels(1.0).unwrap().width(), 1234);
    }
    assert_eq!(
        [&[][..], &[Part::Overlay]].map(|parts| page(parts).svg().matches(">S</text>").count()),
        [2, 1]
    );
}

#[test]
fn a_slow_animation_and_a_series_have_every_step() {
    let maze = maze("S.E");
    let slow = |format| with(export(format, &BOTH), |picture| picture.pacing = Pacing::EachStep(2.5));
    let bytes = slow(Format::Gif).bytes(&maze).unwrap();
    let delays: Vec<u16> =
        gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(|frame| frame.unwrap().delay).collect();
    assert_eq!(delays, [250, 250, 250, 500]);
    let mut files = Vec::new();
    let keep = |path: &Path, bytes: &[u8]| {
        files.push((path.to_owned(), String::from_utf8_lossy(bytes).contains("Visited (0, 1)")));
        Ok::<(), Message>(())
    };
    slow(Format::Svg).write(&maze, Path::new("a/b.svg"), keep).unwrap();
    assert_eq!(files, [0, 1, 2, 3].map(|step| (format!("a/b-{step}.svg").into(), step == 2)));
}

fn handout(maze: &Maze, searches: &[Algorithm]) -> Result<Vec<String>, ExportError> {
    Ok(export(Format::Handout, searches).handout_pages(maze)?.iter().map(Page::svg).collect())
}

#[test]
fn a_worksheet_does_not_depend_on_the_answer_and_its_key_has_it() {
    let [near, far] = ["S.E .#. ...", "S.. .#. .E."].map(|rows| handout(&maze(rows), &BOTH).unwrap());
    let without_ends =
        |page: &str| page.lines().filter(|line| !line.ends_with(">E</text>")).collect::<String>();
    assert_eq!((near.len(), without_ends(&near[0])), (2, without_ends(&far[0])));
    assert!(
        near[0].contains("up, right, down, left")
            && !near[0].contains("Moves: 6")
            && near[1].contains("Moves: 6")
    );
}

#[test]
fn a_full_table_runs_on_and_what_cannot_be_written_in_is_refused() {
    let blank = |side| Maze::blank(crate::maze::Size::clamped(side, side));
    let handout = |maze: &Maze, searches: &[Algorithm]| {
        let handout = Handout { has_full_table: true, ..Handout::default() };
        let pages = Export { handout, ..export(Format::Handout, searches) }.handout_pages(maze);
        pages.map(|pages| pages.iter().map(Page::svg).collect::<Vec<_>>())
    };
    let pages = handout(&blank(8), &[Algorithm::BFS]).unwrap();
    assert!(pages.len() >= 4 && pages[1].contains("continued") && pages[pages.len() - 1].contains(">7,7<"));
    assert!(handout(&blank(26), &BOTH).unwrap_err().to_string().contains("25 rows × 25 columns"));
    let all_paths = Algorithm::named("dfs-all-paths").unwrap();
    assert!(handout(&blank(5), &[all_paths]).unwrap_err().needs_step_limit());
    assert!(handout(&blank(5), &[all_paths.with_max_steps(20)]).unwrap()[0].contains("after 20"));
}

#[test]
fn every_example_has_one_page_of_worksheet_and_one_of_key_with_the_same_steps() {
    // The numbers of the steps are the only grey text of this size.
    let steps =
        |page: &str| page.lines().filter(|line| line.contains("\"9.5\"") && line.contains("#5a5a5a")).count();
    for example in crate::document::examples::EXAMPLES.iter() {
        for paper in [Paper::A4, Paper::Letter] {
            let export = Export {
                handout: Handout { paper, ..Handout::default() },
                ..export(Format::Handout, &example.searches)
            };
            let pages: Vec<String> =
                export.handout_pages(&example.maze()).unwrap().iter().map(Page::svg).collect();
            assert_eq!(pages.len(), 2, "{}", example.title);
            assert!(steps(&pages[0]) >= 10 && steps(&pages[1]) <= steps(&pages[0]), "{}", example.title);
            assert!(!pages[1].contains('…'), "{}", example.title);
            assert!(pages.iter().all(|page| page.matches(">Step<").count() == 2), "{}", example.title);
        }
    }
}

#[test]
fn small_cells_are_warned_of_and_a_search_with_no_end_in_sight_is_given_a_limit() {
    let blank = |side| Maze::blank(crate::maze::Size::clamped(side, side));
    let warning = |side, searches| export(Format::Handout, searches).warning(&blank(side));
    assert!(warning(25, &BOTH).unwrap().to_string().contains("about 4 mm wide"));
    assert_eq!([warning(7, &BOTH), warning(25, &BOTH[..1])], [None, None]);
    assert!(
        handout(&blank(5), &[Algorithm::named("dfs-all-paths").unwrap()]).unwrap()[0]
            .contains("after 123 steps")
    );
}

#[test]
fn a_slide_is_16_to_9_whatever_it_shows() {
    for rows in ["S.......E", "S . . . E"] {
        for (searches, width, size) in [
            (&BOTH[..], None, [1920, 1080]),
            (&BOTH[..1], Some(1280), [1280, 720]),
            (&[], Some(640), [640, 360]),
        ] {
            let slide = with(export(Format::Png, searches), |picture| {
                (picture.is_slide, picture.width) = (true, width)
            });
            assert_eq!(slide.single_picture(&maze(rows)).unwrap().size(), size);
        }
    }
}

#[test]
fn a_caption_stays_text_and_is_only_in_the_last_picture_and_the_key() {
    use crate::maze::{KeptSearch, KeptView, Shown};
    let mut maze = maze("S.E .#. ...");
    let caption = "</text><script>&\u{1}!".to_owned();
    maze.keep_view(Some(KeptView { searches: BOTH.map(KeptSearch::of), shown: Shown::Both, caption }));
    let picture = |step| {
        let export = with(export(Format::Svg, &BOTH), |picture| {
            (picture.parts, picture.step) = (vec![Part::Caption], step)
        });
        export.single_picture(&maze).unwrap().svg()
    };
    let has_caption = |svg: &String| svg.contains(">&lt;/text&gt;&lt;script&gt;&amp; !<");
    assert_eq!([picture(Some(1)), picture(None)].each_ref().map(has_caption), [false, true]);
    assert_eq!(handout(&maze, &BOTH).unwrap().iter().map(has_caption).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_finished_search_shows_its_wrong_turn_only_when_asked() {
    let legend = |parts: &[Part]| {
        let export = with(export(Format::Svg, &BOTH), |picture| picture.parts = parts.to_vec());
        let svg = export.single_picture(&maze("S.E .#. ...")).unwrap().svg();
        [">wrong turn<", ">waiting<"].map(|name| svg.contains(name))
    };
    assert_eq!([legend(&[Part::Legend]), legend(&[Part::Legend, Part::Why])], [[false; 2], [true; 2]]);
}

#[test]
fn a_path_that_is_longer_than_its_maze_is_painted_and_not_written_move_by_move() {
    use crate::generate::{Generator, Recipe};
    let recipe = Recipe {
        generator: Generator::Scatter,
        size: crate::maze::Size::clamped(61, 61),
        seed: 1,
        loops: 10,
    };
    let mut maze = recipe.generate().unwrap();
    maze.rules.breaks = 1500;
    let svg = export(Format::Svg, &BOTH[..1]).single_picture(&maze).unwrap().svg();
    let [red, green, blue, _] = Palette::of(true).colours(SearchColoursId::for_each(&BOTH)[0].1).path.0;
    assert!(svg.contains(&format!("<path fill=\"#{red:02x}{green:02x}{blue:02x}\"")));
    assert!(
        svg.lines().filter(|line| line.starts_with("<polyline")).all(|line| line.matches(',').count() < 1000)
    );
}

#[test]
fn regions_are_pictured_traced_and_handed_out_without_ends() {
    let islands = crate::testing::regions_of(&maze("S.#E"));
    let text =
        |format, searches| String::from_utf8(export(format, searches).bytes(&islands).unwrap()).unwrap();
    assert_eq!(
        text(Format::Trace, &BOTH[..1]).lines().collect::<Vec<_>>(),
        [
            "search,step,taken,added,waiting,region",
            r#"dfs,1,"(0, 0)","(0, 1)","(0, 1)",1"#,
            r#"dfs,2,"(0, 1)",,,1"#,
            r#"dfs,3,"(0, 3)",,,2"#
        ]
    );
    assert_eq!(text(Format::Text, &[]), "..#.\n");
    let pages = export(Format::Handout, &BOTH).handout_pages(&islands).unwrap();
    let [worksheet, key] = [0, 1].map(|page| pages[page].svg());
    assert!(worksheet.contains("Regions: ___") && key.contains("Regions: 2") && key.contains("Largest: 2"));
    let picture = text(Format::Svg, &BOTH);
    assert!(picture.contains("2 regions") && picture.contains(">2<"));
    for svg in [worksheet, key, picture, text(Format::Svg, &[])] {
        assert!(!svg.contains(">S<") && !svg.contains(">E<") && !svg.contains("path from"));
    }
}
