//! What painting an SVG would take, counted in pixels of plain colour: about a nanosecond each.

use resvg::tiny_skia::{Point, Rect, Transform};
use resvg::usvg::{ClipPath, Group, Mask, Node, Paint, Path, Tree};

/// This bounds memory too, as a layer takes four bytes for each `LAYER`.
const MOST_EFFORT: f32 = 8e8;
const LAYER: f32 = 16.0;
const GRADIENT: f32 = 12.0;
/// A pixel that is blended from the sixteen around it.
const RESAMPLED: f32 = 60.0;
const SHAPE: f32 = 2000.0;
const SEGMENT: f32 = 200.0;
/// For each row of pixels that an edge crosses.
const CROSSING: f32 = 80.0;
/// For each two edges that change places in a row.
const SWAP: f32 = 12.0;
/// How many times wider than the picture a layer can be.
const WIDEST_LAYER: f32 = 5.0;

pub(super) fn is_bearable(tree: &Tree, scale: f32) -> bool {
    let canvas = (tree.size().width() * scale + 1.0, tree.size().height() * scale + 1.0);
    let mut tally =
        Tally { effort: 0.0, widest: (canvas.0 * WIDEST_LAYER, canvas.1 * WIDEST_LAYER) };
    tally.children(tree.root(), Transform::from_scale(scale, scale), canvas).is_some()
}

/// A width and a height in pixels.
type Extent = (f32, f32);

/// Its methods give `None` as soon as the effort is too great.
struct Tally {
    effort: f64,
    widest: Extent,
}

impl Tally {
    fn add(&mut self, effort: f32) -> Option<()> {
        self.effort += f64::from(effort);
        (self.effort <= MOST_EFFORT.into()).then_some(())
    }

    fn children(&mut self, group: &Group, place: Transform, canvas: Extent) -> Option<()> {
        group.children().iter().try_for_each(|node| match node {
            Node::Group(group) => self.group(group, place, canvas),
            Node::Text(text) => self.group(text.flattened(), place, canvas),
            Node::Path(path) => self.path(path, place, canvas),
            Node::Image(image) => {
                let (width, height) = extent(image.bounding_box(), place, canvas);
                let decoding = image.size().width() * image.size().height() * LAYER;
                self.add(SHAPE + decoding + width * height * RESAMPLED)
            }
        })
    }

    fn group(&mut self, group: &Group, place: Transform, mut canvas: Extent) -> Option<()> {
        let place = place.pre_concat(group.transform());
        self.add(SEGMENT)?;
        if group.should_isolate() {
            canvas = extent(group.layer_bounding_box().to_rect(), place, self.widest);
            self.layer(canvas)?;
            self.clip(group.clip_path(), place, canvas)?;
            self.mask(group.mask(), place, canvas)?;
        }
        self.children(group, place, canvas)
    }

    fn layer(&mut self, (width, height): Extent) -> Option<()> {
        self.add(SHAPE + width * height * LAYER)
    }

    fn clip(&mut self, clip: Option<&ClipPath>, place: Transform, canvas: Extent) -> Option<()> {
        let Some(clip) = clip else { return Some(()) };
        self.layer(canvas)?;
        self.layers_within(clip.root(), canvas)?;
        self.children(clip.root(), place.pre_concat(clip.transform()), canvas)?;
        self.clip(clip.clip_path(), place, canvas)
    }

    /// Within a clip path, each clip takes two layers as large as the outermost.
    fn layers_within(&mut self, group: &Group, canvas: Extent) -> Option<()> {
        group.children().iter().try_for_each(|node| {
            let Node::Group(group) = node else { return self.add(1.0) };
            for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
                self.layer((2.0 * canvas.0, canvas.1))?;
                self.layers_within(clip.root(), canvas)?;
            }
            self.layers_within(group, canvas)
        })
    }

    fn mask(&mut self, mask: Option<&Mask>, place: Transform, canvas: Extent) -> Option<()> {
        let Some(mask) = mask else { return Some(()) };
        self.layer(canvas)?;
        self.children(mask.root(), place, canvas)?;
        self.mask(mask.mask(), place, canvas)
    }

    fn path(&mut self, path: &Path, place: Transform, canvas: Extent) -> Option<()> {
        let (width, height) = extent(path.stroke_bounding_box(), place, canvas);
        let points = path.data().points();
        let steps = || points.iter().zip(&points[1..]).map(|(from, to)| *to - *from);
        let rise = |step: Point| (step.x * place.ky + step.y * place.sy).abs().min(height);
        let (mut segments, mut crossings) = (points.len() as f32, steps().map(rise).sum::<f32>());
        if let Some(stroke) = path.stroke() {
            if let Some(dashes) = stroke.dasharray() {
                let length: f32 = steps().map(|step| step.length()).sum();
                // Closing a shape can double its length.
                segments += 2.0 * length / dashes.iter().sum::<f32>() * dashes.len() as f32;
            }
            let (across, down) = place.get_scale();
            let thickness = stroke.width().get() * across.max(down);
            crossings = 3.0 * crossings + segments * thickness.min(height);
            segments *= 4.0 + thickness.sqrt();
        }
        // The edges in a row are kept in order, and may all cross each other.
        let sorting = (crossings / height).powi(2) * SWAP;
        self.add(SHAPE + segments * SEGMENT + crossings * CROSSING + sorting)?;
        let fill = path.fill().map(|fill| fill.paint());
        let mut paints = fill.into_iter().chain(path.stroke().map(|stroke| stroke.paint()));
        paints.try_for_each(|paint| self.paint(paint, place, width * height))
    }

    fn paint(&mut self, paint: &Paint, place: Transform, area: f32) -> Option<()> {
        let gradient = |stops: usize| area * (GRADIENT + stops as f32);
        match paint {
            Paint::Color(_) => self.add(area),
            Paint::LinearGradient(shades) => self.add(gradient(shades.stops().len())),
            Paint::RadialGradient(shades) => self.add(gradient(shades.stops().len())),
            Paint::Pattern(pattern) => {
                let (across, down) = place.pre_concat(pattern.transform()).get_scale();
                let tile = (pattern.rect().width() * across, pattern.rect().height() * down);
                self.add(area * RESAMPLED)?;
                self.layer(tile)?;
                self.children(pattern.root(), Transform::from_scale(across, down), tile)
            }
        }
    }
}

fn extent(bounds: Rect, place: Transform, most: Extent) -> Extent {
    let placed = bounds.transform(place).map_or(most, |it| (it.width(), it.height()));
    (placed.0.min(most.0) + 4.0, placed.1.min(most.1) + 4.0)
}
