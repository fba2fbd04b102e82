//! A window that slides over a padded and dilated array.

use irlab_interpreter::*;

/// Along one axis.
pub struct Slide {
    input: i64,
    size: i64,
    stride: i64,
    low: i64,
    high: i64,
    input_dilation: i64,
    dilation: i64,
}

pub struct Window(pub Vec<Slide>);

/// The low and the high padding of each axis, from the running op's attribute.
pub fn stated_padding(run: &mut Interpreter) -> Outcome<Dims> {
    run.ir.attr(run.op, "padding").map_or(Ok(Dims::new()), |padding| run.constant(padding)?.as_indices())
}

impl Slide {
    fn positions(&self) -> i64 {
        let spread = |size: i64, by: i64| if size == 0 { 0 } else { (size - 1).saturating_mul(by).saturating_add(1) };
        let padded = spread(self.input, self.input_dilation).saturating_add(self.low).saturating_add(self.high);
        let reach = spread(self.size, self.dilation);
        if padded == 0 || reach > padded { 0 } else { (padded - reach) / self.stride + 1 }
    }

    /// The input's index under a place in the window. Nothing if there is padding or a hole.
    pub fn source(&self, position: i64, in_window: i64) -> Option<i64> {
        let dilated = (position * self.stride + in_window * self.dilation).checked_sub(self.low)?;
        (dilated >= 0 && dilated % self.input_dilation == 0)
            .then(|| dilated / self.input_dilation)
            .filter(|&at| at < self.input)
    }
}

impl Window {
    /// `dilations` names the attributes that dilate the input and the window.
    pub fn new(run: &Interpreter, input: &[i64], sizes: &[i64], padding: &[i64], dilations: [&str; 2]) -> Self {
        let factors = ["window_strides", dilations[0], dilations[1]].map(|name| run.ints(name));
        Self::with_factors(input, sizes, padding, [&factors[0], &factors[1], &factors[2]])
    }

    /// The factors are the strides, and the dilations of the input and of the window. One that is missing is 1.
    pub fn with_factors(input: &[i64], sizes: &[i64], padding: &[i64], factors: [&[i64]; 3]) -> Self {
        let [strides, input_dilations, dilations] = factors;
        let factor = |list: &[i64], axis: usize| list.get(axis).map_or(1, |&factor| factor.max(1));
        let slide = |axis: usize| Slide {
            input: input[axis],
            size: sizes.get(axis).copied().unwrap_or(1),
            stride: factor(strides, axis),
            low: padding.get(2 * axis).copied().unwrap_or_default(),
            high: padding.get(2 * axis + 1).copied().unwrap_or_default(),
            input_dilation: factor(input_dilations, axis),
            dilation: factor(dilations, axis),
        };
        Self((0..input.len()).map(slide).collect())
    }

    pub fn sizes(&self) -> Dims {
        self.0.iter().map(|slide| slide.size).collect()
    }

    pub fn positions(&self) -> Dims {
        self.0.iter().map(Slide::positions).collect()
    }

    /// Where the input's element under a place in the window is, given the input's strides.
    pub fn source(&self, position: &[i64], in_window: &[i64], strides: &[i64]) -> Option<usize> {
        let mut offset = 0i64;
        for (axis, slide) in self.0.iter().enumerate() {
            offset = offset.wrapping_add(slide.source(position[axis], in_window[axis])?.wrapping_mul(strides[axis]));
        }
        Some(offset as usize)
    }
}
