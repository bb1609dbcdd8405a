//! A 48-megapixel photo as a maze, beside decoding it alone.

use asobi_print::{Fonts, Silhouette};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use meikyuu_core::{Maze, MazeRecipe, Mulberry32, Stream};

/// A dark flower on grainy paper that is lit from the left.
fn photo() -> Vec<u8> {
    let mut random = Mulberry32::new(1);
    let pixels = RgbImage::from_fn(8000, 6000, |x, y| {
        let (right, down) = (x as f32 - 4000.0, y as f32 - 3000.0);
        let petal = 2000.0 + 600.0 * (5.0 * down.atan2(right)).cos();
        let light = if right.hypot(down) < petal { 50 } else { 235 - x / 80 };
        let shade = (light + random.below(8)) as u8;
        Rgb([shade, shade - 5, shade - 15])
    });
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 90).encode_image(&pixels).unwrap();
    file
}

fn maze_of(file: &[u8]) -> Maze {
    let (figure, choices) = (Silhouette::of_picture(file, &Fonts::new()), MazeRecipe::builder());
    let mask = choices.stencil().unwrap().cut(&figure.unwrap()).unwrap();
    Maze::new(&choices.with_mask(mask).build().unwrap()).unwrap()
}

fn photos(criterion: &mut Criterion) {
    let file = photo();
    let mut group = criterion.benchmark_group("photo");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("decode", |run| run.iter(|| image::load_from_memory(&file).unwrap()));
    group.bench_function("maze", |run| run.iter(|| maze_of(&file)));
}

criterion_group!(benches, photos);
criterion_main!(benches);
