use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use crate::formats::read_maze;
use crate::generate::{Generator, Recipe};
use crate::maze::{Cell, Maze, Size};
use crate::progress::Progress;
use crate::testing::seeded;

fn corridor_maze() -> impl Strategy<Value = Maze> {
    (4..12usize, 4..12usize, any::<u64>()).prop_map(|(rows, cols, seed)| {
        let size = Size::clamped(2 * rows + 1, 2 * cols + 1);
        let mut maze = Recipe { generator: Generator::Kruskal, size, seed, loops: 10 }
            .generate(&Progress::default())
            .unwrap();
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
    let maze = recipe.generate(&Progress::default()).unwrap();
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
