//! Every colour of the window and of exported pictures. Colour-blind people can tell its orange from its blue.

use crate::search::{Algorithm, Container, Played};

/// Red, green, blue and opacity. The first three have not been multiplied by the opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct Colour(pub(crate) [u8; 4]);

const fn hex(rgb: u32) -> Colour {
    Colour([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
}

impl Colour {
    pub(crate) const WHITE: Self = Self::grey(255);
    pub(crate) const BLACK: Self = Self::grey(0);

    pub(crate) const fn grey(value: u8) -> Self {
        Self([value, value, value, 255])
    }

    /// Blends towards `other`. An `amount` of 0 gives this colour, and 255 gives the other.
    #[inline]
    pub(crate) fn mix(self, other: Self, amount: u8) -> Self {
        let amount = u16::from(amount) + u16::from(amount >> 7);
        Self(std::array::from_fn(|at| {
            ((u16::from(self.0[at]) * (256 - amount) + u16::from(other.0[at]) * amount) >> 8) as u8
        }))
    }

    pub(crate) fn with_opacity(mut self, opacity: u8) -> Self {
        self.0[3] = opacity;
        self
    }
}

/// The colours of one search.
#[derive(Debug, PartialEq)]
pub(crate) struct SearchColours {
    pub(crate) accent: Colour,
    /// The accent, with enough contrast for small text.
    pub(crate) text: Colour,
    pub(crate) path: Colour,
    /// The tint of the first cell visited.
    pub(crate) early: Colour,
    /// The tint of the last cell visited.
    pub(crate) late: Colour,
    pub(crate) faint: Colour,
}

/// Names the colours of a search, whether the palette is the light or the dark one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchColoursId(usize);

impl SearchColoursId {
    /// A person's program has neither the colours of DFS nor those of BFS.
    pub(crate) const FOR_A_PROGRAM: Self = Self(5);
    /// A reference solution stands where a right search would, and has its colours.
    pub(crate) const FOR_A_REFERENCE: Self = Self(2);

    /// Each family of searches has two shades. A search gets the second if one of its family comes `before` it.
    pub(crate) fn new(algorithm: Algorithm, before: impl Iterator<Item = Algorithm>) -> Self {
        let family = |algorithm: Algorithm| match algorithm.container() {
            Container::Stack | Container::CallStack => 0,
            Container::Queue => 1,
            Container::Heap => 2,
        };
        Self(2 * family(algorithm) + before.filter(|&other| family(other) == family(algorithm)).count() % 2)
    }

    pub(crate) fn for_each(algorithms: &[Algorithm]) -> Vec<(Played, Self)> {
        let with_colours = |(index, &algorithm)| {
            (Played::Search(algorithm), Self::new(algorithm, algorithms[..index].iter().copied()))
        };
        algorithms.iter().enumerate().map(with_colours).collect()
    }
}

pub(super) const REGION_TINTS: usize = 7;

#[derive(Debug, PartialEq)]
pub(crate) struct Palette {
    pub(crate) backdrop: Colour,
    pub(crate) card: Colour,
    pub(crate) control: Colour,
    pub(crate) line: Colour,
    pub(crate) text: Colour,
    pub(crate) muted: Colour,
    pub(crate) error: Colour,
    /// The selection, and the ring on what has the keyboard. No search has this colour.
    pub(crate) focus: Colour,
    pub(crate) wall: Colour,
    pub(crate) floor: Colour,
    pub(crate) terrain: Colour,
    pub(crate) terrain_text: Colour,
    pub(crate) start: Colour,
    pub(crate) goal: Colour,
    /// Two each for depth-first, breadth-first and best-first searches.
    searches: [SearchColours; 6],
    /// The tints of the first and the last cell of each region. None is orange or blue, as the searches are.
    pub(super) regions: [[Colour; 2]; REGION_TINTS],
}

impl Palette {
    /// The colour of the line around a maze. Without it, a maze with an open border would fade into its card.
    pub(crate) fn maze_edge(&self) -> Colour {
        self.wall.mix(self.card, 150)
    }

    pub(crate) fn colours(&self, id: SearchColoursId) -> &SearchColours {
        &self.searches[id.0]
    }

    pub(crate) fn of(is_dark: bool) -> &'static Self {
        if is_dark { &DARK } else { &LIGHT }
    }
}

impl Default for &Palette {
    fn default() -> Self {
        &LIGHT
    }
}

const fn from_hex([accent, text, path, early, late, faint]: [u32; 6]) -> SearchColours {
    SearchColours {
        accent: hex(accent),
        text: hex(text),
        path: hex(path),
        early: hex(early),
        late: hex(late),
        faint: hex(faint),
    }
}

static LIGHT: Palette = Palette {
    backdrop: hex(0xf3f4f6),
    card: hex(0xffffff),
    control: hex(0xeceef2),
    line: hex(0xdfe2e7),
    text: hex(0x1b2130),
    muted: hex(0x5c6577),
    error: hex(0xb3261e),
    focus: hex(0x9c2a6e),
    wall: hex(0x2b3345),
    floor: hex(0xfdfdfc),
    terrain: hex(0xaccb7a),
    terrain_text: hex(0x2f4a12),
    start: hex(0x00875f),
    goal: hex(0xcb3f9c),
    searches: [
        from_hex([0xd55e00, 0xc05400, 0xa84500, 0xf7e0ce, 0xeab389, 0xfbefe6]),
        from_hex([0xb07d00, 0x8a6100, 0x6b4a00, 0xf7ebc6, 0xe2c066, 0xfbf5e3]),
        from_hex([0x0072b2, 0x0072b2, 0x005c91, 0xd6e8f1, 0x7ab5d6, 0xe6f1f7]),
        from_hex([0x3548c8, 0x3548c8, 0x1f2c8f, 0xdfe3fa, 0xa0abee, 0xeef0fc]),
        from_hex([0x8a4fd0, 0x7d42c4, 0x6a32ad, 0xebe0f8, 0xc6a6ea, 0xf4eefb]),
        from_hex([0x008a8a, 0x007777, 0x005f5f, 0xd3eeec, 0x7cc7c3, 0xe6f5f4]),
    ],
    regions: [
        [hex(0xd9f1d3), hex(0x8fd587)],
        [hex(0xfce0ee), hex(0xf4a5d0)],
        [hex(0xfaf3c4), hex(0xe9d453)],
        [hex(0xeae3fc), hex(0xc6b2f6)],
        [hex(0xd0f1ed), hex(0x72d3c8)],
        [hex(0xfde0de), hex(0xf8a9a5)],
        [hex(0xebe6de), hex(0xcbbda7)],
    ],
};

static DARK: Palette = Palette {
    backdrop: hex(0x111419),
    card: hex(0x1a1e26),
    control: hex(0x272d38),
    line: hex(0x2c323e),
    text: hex(0xe8ebf0),
    muted: hex(0x9aa4b5),
    error: hex(0xff8f85),
    focus: hex(0xf590c8),
    wall: hex(0x838da1),
    floor: hex(0x0f1217),
    terrain: hex(0x28481b),
    terrain_text: hex(0xc3e29a),
    start: hex(0x5fe3b1),
    goal: hex(0xffb0e2),
    searches: [
        from_hex([0xf0a030, 0xf0a030, 0xffb454, 0x33250f, 0x5c3a10, 0x2f2b27]),
        from_hex([0xe8d44d, 0xe8d44d, 0xfff08f, 0x2b2810, 0x484210, 0x2b2c26]),
        from_hex([0x56b4e9, 0x56b4e9, 0x8fd0f7, 0x12293a, 0x12456a, 0x202d3a]),
        from_hex([0x98a2ff, 0x98a2ff, 0xc4caff, 0x1f2245, 0x333a85, 0x25293f]),
        from_hex([0xc79bf5, 0xc79bf5, 0xdcbcff, 0x2c1f3d, 0x53317a, 0x2c283b]),
        from_hex([0x45cfc6, 0x45cfc6, 0x8aeee6, 0x0f2c2c, 0x0e4a48, 0x1f3035]),
    ],
    regions: [
        [hex(0x122d19), hex(0x14491c)],
        [hex(0x38172e), hex(0x702154)],
        [hex(0x2e2a0e), hex(0x48410a)],
        [hex(0x271f45), hex(0x45318a)],
        [hex(0x0e2d2c), hex(0x094845)],
        [hex(0x3a1818), hex(0x762222)],
        [hex(0x29282a), hex(0x44403b)],
    ],
};

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG defines it. It compares luminance alone, so it holds in greyscale too.
    fn contrast(one: Colour, other: Colour) -> f32 {
        let linear = |part: u8| match f32::from(part) / 255.0 {
            part @ ..=0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        };
        let [one, other] = [one, other].map(|Colour([red, green, blue, _])| {
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn walls_paths_ends_and_numbers_stand_out_from_every_floor() {
        for palette in [&LIGHT, &DARK] {
            for colours in &palette.searches {
                let tints = (0..=255)
                    .step_by(15)
                    .map(|amount| colours.early.mix(colours.late, amount))
                    .chain([palette.floor])
                    .chain(palette.regions.into_iter().flatten());
                for floor in
                    tints.flat_map(|tint| [0, 85, 255].map(|amount| tint.mix(palette.terrain, amount)))
                {
                    for (above, least) in [
                        (palette.wall, 3.0),
                        (colours.path, 3.0),
                        (palette.text, 4.5),
                        (palette.terrain_text, 3.0),
                    ] {
                        assert!(
                            contrast(above, floor) >= least,
                            "{above:?} on {floor:?}: {}",
                            contrast(above, floor)
                        );
                    }
                }
                assert!(
                    contrast(colours.text, palette.card) >= 4.5
                        && contrast(colours.path, palette.floor) >= 4.5,
                    "{colours:?}"
                );
            }
            // The floor's colour is that of their outline and their letter.
            assert!([palette.start, palette.goal].iter().all(|&end| contrast(end, palette.floor) >= 3.0));
            assert!(contrast(palette.goal, palette.wall) >= 1.9);
            assert!([palette.floor, palette.card].iter().all(|&under| contrast(palette.focus, under) >= 3.0));
            assert!(palette.searches.iter().all(|search| search.accent != palette.focus));
        }
    }

    #[test]
    fn a_search_keeps_its_colour_in_any_pane_and_two_of_a_family_differ() {
        let [dfs, bfs, recursive] =
            ["dfs", "bfs", "dfs-recursive"].map(|name| Algorithm::named(name).unwrap());
        let colours = |algorithm, before: &[Algorithm]| {
            LIGHT.colours(SearchColoursId::new(algorithm, before.iter().copied()))
        };
        assert_eq!(colours(bfs, &[]), colours(bfs, &[dfs]));
        assert_eq!(colours(recursive, &[bfs]), colours(dfs, &[]));
        assert_ne!(colours(recursive, &[dfs]), colours(dfs, &[]));
        assert_ne!(colours(bfs, &[]), colours(dfs, &[]));
    }
}
