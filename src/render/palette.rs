//! Every colour of the window and of exported pictures. Orange and blue stay apart for colour-blind eyes.

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct Colour(pub(crate) [u8; 4]);

const fn hex(rgb: u32) -> Colour {
    Colour([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
}

impl Colour {
    pub(crate) const WHITE: Self = hex(0xffffff);

    pub(crate) const fn grey(value: u8) -> Self {
        Self([value, value, value, 255])
    }

    /// `amount` 255ths of the way to `other`.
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
pub(crate) struct Ink {
    pub(crate) accent: Colour,
    /// The accent, with enough contrast for small text.
    pub(crate) text: Colour,
    pub(crate) path: Colour,
    /// For the first cell visited, and the last.
    pub(crate) early: Colour,
    pub(crate) late: Colour,
    pub(crate) faint: Colour,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Palette {
    pub(crate) backdrop: Colour,
    pub(crate) card: Colour,
    pub(crate) control: Colour,
    pub(crate) line: Colour,
    pub(crate) text: Colour,
    pub(crate) muted: Colour,
    pub(crate) error: Colour,
    pub(crate) wall: Colour,
    pub(crate) floor: Colour,
    pub(crate) terrain: Colour,
    pub(crate) terrain_text: Colour,
    pub(crate) start: Colour,
    pub(crate) goal: Colour,
    /// For the first pane and the second.
    pub(crate) inks: [Ink; 2],
}

impl Palette {
    /// The line around a maze, without which one with no wall border would fade into its card.
    pub(crate) fn maze_edge(&self) -> Colour {
        self.wall.mix(self.card, 150)
    }

    pub(crate) fn of(is_dark: bool) -> &'static Self {
        if is_dark { &DARK } else { &LIGHT }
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
    wall: hex(0x2b3345),
    floor: hex(0xfdfdfc),
    terrain: hex(0x8fb257),
    terrain_text: hex(0x2f4a12),
    start: hex(0x00875f),
    goal: hex(0xb5338a),
    inks: [
        Ink {
            accent: hex(0xd55e00),
            text: hex(0xc05400),
            path: hex(0xb84f00),
            early: hex(0xf7e0ce),
            late: hex(0xeab389),
            faint: hex(0xfbefe6),
        },
        Ink {
            accent: hex(0x0072b2),
            text: hex(0x0072b2),
            path: hex(0x005c91),
            early: hex(0xd6e8f1),
            late: hex(0x7ab5d6),
            faint: hex(0xe6f1f7),
        },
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
    wall: hex(0x566076),
    floor: hex(0x14171d),
    terrain: hex(0x3f6428),
    terrain_text: hex(0xc3e29a),
    start: hex(0x00875f),
    goal: hex(0xb5338a),
    inks: [
        Ink {
            accent: hex(0xf0a030),
            text: hex(0xf0a030),
            path: hex(0xffc266),
            early: hex(0x3b2f20),
            late: hex(0x7a5626),
            faint: hex(0x2f2b27),
        },
        Ink {
            accent: hex(0x56b4e9),
            text: hex(0x56b4e9),
            path: hex(0x9ad4f5),
            early: hex(0x1d3140),
            late: hex(0x1f5c80),
            faint: hex(0x202d3a),
        },
    ],
};
