//! A window that slides over an image, and the picture of how its sizes give the output's.

use irlab_ir::*;

use super::{Checker, listed, spelled};

function_rule! {
    /// A stride is how far the window moves in a step, and a dilation how far apart its taps are, so both are at least
    /// 1, as are the sizes of a pooling window. Padding is not negative. A pooling window must always cover some of
    /// the image, so its padding is less than its size.
    pub WINDOW = "tosa.window", "A window has positive sizes and steps, and padding that it can reach across",
    ("%image: tensor<1x4x4x3xf32>")
    "%out = tosa.max_pool2d %image {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: "
    ["0" => "2"] ", 2>}\n    : (tensor<1x4x4x3xf32>) -> tensor<1x2x2x3xf32>"
}

function_rule! {
    /// The output has an element for each place of the window on the padded image. Along an axis there are
    /// `(padded size - window) / stride + 1` places, where a dilated window spans `(kernel - 1) * dilation + 1`. Unlike
    /// most frameworks, tosa does not round: the last place must end exactly at the edge, so that the division leaves
    /// nothing over. A transposed convolution goes the other way, and gives
    /// `(input - 1) * stride + padding + kernel`.
    pub OUTPUT_SIZE = "tosa.output-size", "The output has an element for each place where the window fits",
    ("%image: tensor<1x8x8x3xf32>, %weight: tensor<16x3x3x3xf32>, %bias: tensor<16xf32>, %zero: tensor<1xf32>")
    "%out = tosa.conv2d %image, %weight, %bias, %zero, %zero\n    \
    {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}\n    \
    : (tensor<1x8x8x3xf32>, tensor<16x3x3x3xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x"
    ["8" => "6"] "x6x16xf32>"
}

/// What messages call an axis of an image, its letter, and its two ends.
pub struct Axis {
    pub name: &'static str,
    pub letter: &'static str,
    pub ends: [&'static str; 2],
}

static AXES: [Axis; 3] = [
    Axis { name: "depth", letter: "d", ends: ["front", "back"] },
    Axis { name: "height", letter: "y", ends: ["top", "bottom"] },
    Axis { name: "width", letter: "x", ends: ["left", "right"] },
];

/// The window along one axis.
pub struct Slide {
    pub axis: &'static Axis,
    pub input: i64,
    pub kernel: i64,
    pub padding: [i64; 2],
    pub stride: i64,
    pub dilation: i64,
    pub output: i64,
}

impl Slide {
    pub fn is_static(&self) -> bool {
        self.input != DYNAMIC && self.kernel != DYNAMIC
    }

    fn padded(&self) -> i128 {
        i128::from(self.input) + i128::from(self.padding[0]) + i128::from(self.padding[1])
    }

    /// How many elements the window spans.
    fn reach(&self) -> i128 {
        (i128::from(self.kernel) - 1) * i128::from(self.dilation) + 1
    }

    /// How many elements the last step leaves uncovered.
    pub fn left_over(&self) -> i128 {
        (self.padded() - self.reach()) % i128::from(self.stride)
    }

    pub fn places(&self) -> i128 {
        (self.padded() - self.reach()) / i128::from(self.stride) + 1
    }

    /// The output's size for a transposed convolution.
    pub fn spread(&self) -> i128 {
        let margins = i128::from(self.padding[0]) + i128::from(self.padding[1]) + i128::from(self.kernel);
        (i128::from(self.input) - 1) * i128::from(self.stride) + margins
    }

    pub fn has_output(&self, size: i128) -> bool {
        self.output == DYNAMIC || i128::from(self.output) == size
    }
}

impl Checker<'_, '_> {
    /// Every number in the attribute is at least `least`. A message calls it `noun`.
    pub fn at_least(self, attr: &str, noun: &str, least: i64) -> Result {
        let numbers = self.ints(attr);
        let are_enough = numbers.iter().all(|&number| number >= least);
        ensure!(self.under(&WINDOW), are_enough, "expect all {noun} values to be >= {least}, got {}", listed(&numbers));
        Ok(())
    }

    /// One for each axis between the batch and the channels. There are none unless the input and the output have a rank.
    pub fn slides(self, kernel: &[i64], padding: &[i64]) -> Vec<Slide> {
        let Some((input, output)) = self.operand_shape(0).zip(self.result_shape()) else { return Vec::new() };
        let (strides, dilations) = (self.ints("stride"), self.ints("dilation"));
        let is_dilated = self.ir.info(self.op).slot("dilation").is_some();
        let slide = |(index, axis)| Slide {
            axis,
            input: input[index + 1],
            kernel: kernel[index],
            padding: [padding[2 * index], padding[2 * index + 1]],
            stride: strides[index],
            dilation: if is_dilated { dilations[index] } else { 1 },
            output: output[index + 1],
        };
        AXES[AXES.len() - strides.len()..].iter().enumerate().map(slide).collect()
    }

    /// The window ends at the edge along each axis, and the output has its places. `uneven` words the first fault.
    pub fn verify_places(self, slides: &[Slide], uneven: fn(&Slide) -> String) -> Result {
        let c = self.under(&OUTPUT_SIZE);
        for slide in slides.iter().filter(|slide| slide.is_static()) {
            let (name, places, left_over) = (slide.axis.name, slide.places(), slide.left_over());
            let error = if left_over != 0 {
                c.error(uneven(slide))
            } else if !slide.has_output(places) {
                let written = slide.output;
                c.error(format!(
                    "calculated output {name} did not match expected: calculated={places}, expected={written}"
                ))
            } else {
                continue;
            };
            let error = error.help(explain_places(slide)).table(self.places_picture(slides));
            return Err(self.with_output(error, slides, Slide::places));
        }
        Ok(())
    }

    /// Offers the output type that has `size` along each axis.
    pub fn with_output(self, error: Error, slides: &[Slide], size: fn(&Slide) -> i128) -> Error {
        let mut shape = self.result_shape().unwrap_or_default().to_vec();
        for (index, slide) in slides.iter().enumerate().filter(|(_, slide)| slide.is_static()) {
            match i64::try_from(size(slide)) {
                Ok(size @ 1..) => shape[index + 1] = size,
                _ => return error,
            }
        }
        let given = self.ir.tensor_type(&shape, self.ir.element_type(self.result()));
        if given == self.result() { error } else { self.with_result(error, given) }
    }

    /// A table with a column for each axis, which starts with the input's sizes.
    fn picture(self, caption: &str, slides: &[Slide]) -> Table {
        let mut table = Table::new(caption);
        table.add_row("Axis", self.loc().span, slides.iter().map(|slide| (slide.axis.name.into(), false)));
        let input = self.ir.value_loc(self.ir.operand(self.op, 0)).span;
        table.add_row("Input", input, slides.iter().map(|slide| (spelled(slide.input), false)));
        table
    }

    fn add_row(self, table: &mut Table, title: &str, slides: &[Slide], cell: impl Fn(&Slide) -> (String, bool)) {
        let known = |slide: &Slide| if slide.is_static() { cell(slide) } else { ("?".into(), false) };
        table.add_row(title, self.loc().span, slides.iter().map(known));
    }

    fn places_picture(self, slides: &[Slide]) -> Table {
        let mut table =
            self.picture("The window has (padded size − window) / stride + 1 places along each axis.", slides);
        self.add_row(&mut table, "Padded", slides, |slide| {
            (format!("{} + {} + {} = {}", slide.padding[0], slide.input, slide.padding[1], slide.padded()), false)
        });
        self.add_row(&mut table, "Window", slides, |slide| match slide.dilation {
            1 => (slide.kernel.to_string(), slide.reach() > slide.padded()),
            _ => (format!("{} dilated to {}", slide.kernel, slide.reach()), slide.reach() > slide.padded()),
        });
        self.add_row(&mut table, "Stride", slides, |slide| (slide.stride.to_string(), false));
        self.add_row(&mut table, "Places", slides, |slide| match slide.left_over() {
            _ if slide.reach() > slide.padded() => ("none".into(), true),
            0 => (slide.places().to_string(), false),
            left_over => (format!("{}, and {left_over} left over", slide.places()), true),
        });
        self.add_row(&mut table, "Written", slides, |slide| (spelled(slide.output), !slide.has_output(slide.places())));
        table
    }

    pub fn spread_picture(self, slides: &[Slide]) -> Table {
        let mut table =
            self.picture("The output has (input − 1) × stride + padding + kernel elements along each axis.", slides);
        self.add_row(&mut table, "Stride", slides, |slide| (slide.stride.to_string(), false));
        self.add_row(&mut table, "Padding", slides, |slide| {
            (format!("{} + {}", slide.padding[0], slide.padding[1]), false)
        });
        self.add_row(&mut table, "Kernel", slides, |slide| (slide.kernel.to_string(), false));
        self.add_row(&mut table, "Output", slides, |slide| (slide.spread().to_string(), false));
        self.add_row(&mut table, "Written", slides, |slide| (spelled(slide.output), !slide.has_output(slide.spread())));
        table
    }
}

fn explain_places(slide: &Slide) -> String {
    let (name, padded, reach, stride) = (slide.axis.name, slide.padded(), slide.reach(), slide.stride);
    if reach > padded {
        return format!("The window spans {reach} elements, which is more than the padded {name} of {padded}.");
    }
    let fits = format!(
        "With a stride of {stride}, a window of {reach} fits {} times into the padded {name} of {padded}",
        slide.places()
    );
    match slide.left_over() {
        0 => format!("{fits}."),
        left_over => format!(
            "{fits}, and leaves {left_over} over. Add {} to the padding, or slice off what is left over.",
            i128::from(stride) - left_over
        ),
    }
}
