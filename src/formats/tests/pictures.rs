use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use crate::formats::{Choices, Remedy, Source, read_maze};
use crate::generate::{Generator, Recipe};
use crate::maze::{Cell, Maze, Size};
use crate::testing::seeded;

fn corridor_maze() -> impl Strategy<Value = Maze> {
    (4..12usize, 4..12usize, any::<u64>()).prop_map(|(rows, cols, seed)| {
        let size = Size::clamped(2 * rows + 1, 2 * cols + 1);
        let mut maze = Recipe { generator: Generator::Kruskal, size, seed, loops: 10 }.generate().unwrap();
        maze.draw(|grid| {
            [Cell::new(0, 1), Cell::new(2 * rows, 2 * cols - 1)].into_iter().for_each(|gap| grid.open(gap))
        });
        maze
    })
}

fn picture(maze: &Maze, wall: usize, room: usize, margin: usize, paper: Rgba<u8>) -> DynamicImage {
    let axis = |cells: usize| {
        let inside = (0..cells).flat_map(|cell| vec![cell; [wall, room][cell % 2]]).map(Some);
        [vec![None; margin], inside.collect(), vec![None; margin + 1]].concat()
    };
    let (rows, cols) = (axis(maze.rows()), axis(maze.cols()));
    let pixel = |x: u32, y: u32| match (rows[y as usize], cols[x as usize]) {
        (Some(row), Some(col)) if !maze.is_open(Cell::new(row, col)) => Rgba([20, 20, 30, 255]),
        _ => paper,
    };
    RgbaImage::from_fn(cols.len() as u32, rows.len() as u32, pixel).into()
}

fn assert_reads_as(picture: &DynamicImage, format: ImageFormat, maze: &Maze) {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    let read = read_maze(bytes.get_ref()).unwrap();
    assert_eq!(read.size(), maze.size(), "{format:?} {}", picture.width());
    assert!(read.grid() == maze.grid());
    assert_eq!(read.start(), Cell::new(0, 1));
}

const WHITE: Rgba<u8> = Rgba([255; 4]);

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn blocks_and_thin_walls_give_the_logical_grid(maze in corridor_maze(), wall in 1..5usize, wider in 0..9usize, margin in 0..9usize) {
        assert_reads_as(&picture(&maze, wall, wall + wider, margin, WHITE), ImageFormat::Bmp, &maze);
        assert_reads_as(&picture(&maze, wall, wall + wider, margin, Rgba([0; 4])), ImageFormat::Png, &maze);
    }

    #[test]
    fn scaling_and_compression_change_nothing(maze in corridor_maze(), is_thin: bool, percent in 85..160u32) {
        let original = if is_thin { picture(&maze, 3, 11, 6, WHITE) } else { picture(&maze, 6, 6, 6, WHITE) };
        let (width, height) = (original.width() * percent / 100, original.height() * percent / 100);
        assert_reads_as(&original.resize_exact(width, height, FilterType::Nearest), ImageFormat::Png, &maze);
        assert_reads_as(&original.resize_exact(width, height, FilterType::Triangle).to_rgb8().into(), ImageFormat::Jpeg, &maze);
    }
}

#[test]
fn a_blank_or_vast_picture_is_refused() {
    for (width, cause) in [(40, "holds no maze"), (16_385, "limit of 16384 pixels")] {
        let mut bytes = Cursor::new(Vec::new());
        RgbaImage::from_pixel(width, 2, WHITE).write_to(&mut bytes, ImageFormat::Png).unwrap();
        assert!(read_maze(bytes.get_ref()).unwrap_err().to_string().contains(cause));
    }
}

fn sample() -> (Maze, DynamicImage) {
    let size = Size::clamped(9, 15);
    let recipe = Recipe { generator: Generator::Kruskal, size, seed: 3, loops: 10 };
    let maze = recipe.generate().unwrap();
    let picture = picture(&maze, 8, 8, 8, WHITE).to_rgb8().into();
    (maze, picture)
}

#[test]
fn a_picture_that_is_cut_short_is_refused() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::Bmp] {
        let mut bytes = Cursor::new(Vec::new());
        sample().1.write_to(&mut bytes, format).unwrap();
        let mut bytes = bytes.into_inner();
        if format == ImageFormat::Jpeg {
            // A comment that ends as a thumbnail does.
            bytes.splice(2..2, [0xff, 0xfe, 0, 6, 0xff, 0xda, 0xff, 0xd9]);
        }
        assert!(read_maze(&[&bytes, &b"trailer"[..]].concat()).is_ok());
        for tenths in 1..10 {
            assert!(read_maze(&bytes[..bytes.len() * tenths / 10]).is_err(), "{format:?} {tenths}");
        }
    }
}

#[test]
fn a_photo_is_turned_as_its_camera_says() {
    use image::ImageEncoder;
    let (maze, upright) = sample();
    for (orientation, stored) in [(3, upright.rotate180()), (6, upright.rotate270()), (2, upright.fliph())] {
        let exif =
            [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6]].concat();
        let mut bytes = Vec::new();
        let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(exif).unwrap();
        stored.write_with_encoder(encoder).unwrap();
        assert_eq!(read_maze(&bytes).unwrap().grid(), maze.grid());
    }
}

fn png(picture: &DynamicImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// On a larger sheet of this grey.
fn mounted(picture: &DynamicImage, [left, top]: [u32; 2], grey: u8) -> DynamicImage {
    let mut sheet = RgbaImage::from_pixel(
        picture.width() + 2 * left,
        picture.height() + top + left,
        Rgba([grey, grey, grey, 255]),
    );
    image::imageops::overlay(&mut sheet, picture, left.into(), top.into());
    sheet.into()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_title_an_outline_and_a_screenshot_s_frame_are_left_out(
        maze in corridor_maze(),
        (wall, room) in prop::sample::select(vec![(1, 9), (2, 11), (5, 5), (8, 8)]),
        has_title: bool,
        outline in 0..3u32,
        backdrop in prop::sample::select(vec![None, Some(70u8), Some(128), Some(200)]),
        margin in 3..14u32,
    ) {
        let mut page = mounted(&picture(&maze, wall, room, 0, WHITE), [margin, margin + 16], 255).to_rgba8();
        for (x, y) in (2..30).flat_map(|x| (4..12).map(move |y| (x, y))).filter(|(x, y)| has_title && (x * 7 + y * y) % 5 < 2) {
            let grey = (x * y % 4 * 50 + 20) as u8;
            page.put_pixel(x, y, Rgba([grey, grey, grey, 255]));
        }
        let page = mounted(&page.into(), [outline; 2], 20);
        let page = backdrop.map_or(page.clone(), |grey| mounted(&page, [margin + 9, 25], grey));
        assert_reads_as(&page, ImageFormat::Png, &maze);
    }
}

#[test]
fn cells_that_cannot_be_told_are_asked_about_and_only_a_fitting_count_is_taken() {
    let (maze, even) = sample();
    let uneven = picture(&maze, 9, 13, 0, WHITE);
    let uneven = uneven.resize_exact(uneven.width() * 2, uneven.height(), FilterType::Nearest);
    let read = |picture: &DynamicImage, rows| {
        let source = Source::parse(&png(picture)).unwrap();
        source.interpret(&Choices { rows, ..Choices::default() }).maze()
    };
    assert_eq!(read(&uneven, None).unwrap_err().notice.remedy, Some(Remedy::Rows));
    let thin = picture(&maze, 2, 12, 5, WHITE);
    for (picture, right) in [(&even, &[9][..]), (&thin, &[4, 9])] {
        // Twice as many rooms would fit too.
        for rows in (1..8).chain(9..12) {
            match read(picture, Some(rows)) {
                Ok(read) => assert!(read.grid() == maze.grid(), "{rows}"),
                Err(error) => {
                    assert!(!right.contains(&rows) && error.notice.remedy == Some(Remedy::Rows), "{rows}")
                }
            }
        }
    }
}

#[test]
fn a_few_bytes_that_claim_a_vast_picture_are_refused_before_decoding() {
    for format in [ImageFormat::Bmp, ImageFormat::Jpeg] {
        let mut bytes = Cursor::new(Vec::new());
        DynamicImage::new_rgb8(2, 2).write_to(&mut bytes, format).unwrap();
        let mut bytes = bytes.into_inner();
        match bytes.windows(2).position(|pair| pair == [0xff, 0xc0]) {
            Some(at) => bytes[at + 5..at + 9].copy_from_slice(&[0x40, 0, 0x40, 0]),
            None => bytes[18..26].copy_from_slice(&[0, 0x40, 0, 0, 0, 0x40, 0, 0]),
        }
        assert!(read_maze(&bytes).unwrap_err().to_string().contains("ends too soon"));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn tiles_with_lines_between_them_are_cells(
        maze in corridor_maze(),
        (tile, line) in prop::sample::select(vec![(11, 1), (18, 2), (15, 1), (27, 3)]),
        [wall, floor, between] in prop::sample::select(vec![[40, 240, 0], [0, 255, 200], [0, 255, 255], [190, 255, 0], [30, 230, 90]]),
        has_outline: bool,
        margin in prop::sample::select(vec![0, 7]),
    ) {
        let pitch = tile + line;
        let shift = if has_outline { 0 } else { line };
        let pixel = |x: u32, y: u32| {
            let (x, y) = (x + shift, y + shift);
            let cell = Cell::new((y / pitch) as usize, (x / pitch) as usize);
            let grey = if x % pitch < line || y % pitch < line { between } else if maze.is_open(cell) { floor } else { wall };
            Rgba([grey, grey, grey, 255])
        };
        let side = |cells: usize| cells as u32 * pitch + line - 2 * shift;
        let tiles = RgbaImage::from_fn(side(maze.cols()), side(maze.rows()), pixel).into();
        let page = mounted(&tiles, [margin; 2], 255);
        assert_reads_as(&page, ImageFormat::Png, &maze);
        let counted = Choices { rows: Some(maze.rows()), ..Choices::default() };
        prop_assert!(Source::parse(&png(&page)).unwrap().interpret(&counted).grid == *maze.grid());
    }
}
