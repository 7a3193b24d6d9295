//! The node classes that compute from their pins alone.

use super::{class::*, enums};

const INPUT: &[Pin] = &[required("Input")];
const A_B: &[Pin] = &[required("A"), required("B")];
const Y_X: &[Pin] = &[required("Y"), required("X")];
const TWINNED_A_B: &[Pin] = &[twinned("A", "ConstA"), twinned("B", "ConstB")];
const ZERO_ONE: &[Property] = &[number("ConstA", 0.0), number("ConstB", 1.0)];
const PERIOD: &[Property] = &[number("Period", 1.0)];
const fn arm(names: &'static str) -> Pin {
    pin(names).of(PinType::Anything)
}
const DEFAULT: Pin = required("Default").of(PinType::Anything);

const fn unary(names: &'static str, docs: &'static str) -> NodeClass {
    class(names, WIDEST, docs).pins(INPUT)
}

const fn binary(names: &'static str, docs: &'static str) -> NodeClass {
    class(names, WIDEST, docs).pins(TWINNED_A_B).properties(ZERO_ONE)
}

#[rustfmt::skip]
pub(super) static CLASSES: &[NodeClass] = &[
    class("Constant", FLOAT1, "A constant number.").properties(&[number("R", 0.0)]).positional(&["R"]),
    class("Constant2Vector", ANY2, "A constant `float2`.")
        .properties(&[number("R", 0.0), number("G", 0.0)]).positional(&["R", "G"]).parts(&["r", "g"]),
    class("Constant3Vector", ANY3, "A constant `float3`.")
        .properties(&[vector("Constant", &[0.0; 3])]).positional(&["Constant"]).parts(&["r", "g", "b"]),
    class("Constant4Vector", &[untyped("", Width::Fixed(4))], "A constant `float4`.")
        .properties(&[vector("Constant", &[0.0; 4])]).positional(&["Constant"]).parts(&["r", "g", "b", "a", "rgb"]),
    class("StaticBool", &[other("", PinType::StaticBool)], "A constant for a static pin.")
        .properties(&[flag("Value", false)]),
    binary("Add", "A + B."),
    binary("Subtract", "A - B.").properties(&[number("ConstA", 1.0), number("ConstB", 1.0)]),
    binary("Multiply", "A * B."),
    binary("Divide", "A / B.").properties(&[number("ConstA", 1.0), number("ConstB", 2.0)]),
    binary("Min", "The smaller of A and B."),
    binary("Max", "The larger of A and B."),
    class("Fmod", WIDEST, "The remainder of A / B, with the sign of A.").pins(A_B),
    unary("Sine", "The sine; one wave takes Period.").properties(PERIOD),
    unary("Cosine", "The cosine; one wave takes Period.").properties(PERIOD),
    unary("Tangent", "The tangent; one turn takes Period.").properties(PERIOD),
    unary("Arcsine", "The arcsine, in radians."),
    unary("Arccosine", "The arccosine, in radians."),
    unary("Arctangent", "The arctangent, in radians."),
    class("Arctangent2", WIDEST, "The angle of the point (X, Y), in radians.").pins(Y_X),
    unary("ArcsineFast", "A cheaper Arcsine."),
    unary("ArccosineFast", "A cheaper Arccosine."),
    unary("ArctangentFast", "A cheaper Arctangent."),
    class("Arctangent2Fast", WIDEST, "A cheaper Arctangent2.").pins(Y_X),
    class("Power", WIDEST, "Base to a power; 0 where Base is not above 0.")
        .pins(&[required("Base"), twinned("Exponent/Exp", "ConstExponent")])
        .properties(&[number("ConstExponent", 2.0)]),
    unary("Round", "The nearest whole number."),
    unary("Abs", "The value without its sign."),
    unary("Floor", "Rounds down."),
    unary("Ceil", "Rounds up."),
    unary("Truncate", "Rounds toward zero."),
    unary("Sign", "-1, 0 or 1."),
    unary("Frac", "The fractional part."),
    unary("Saturate", "Clamps to the range 0 to 1."),
    unary("SquareRoot", "The square root."),
    unary("Exponential", "e to a power."),
    unary("Exponential2", "2 to a power."),
    unary("Logarithm", "The natural logarithm."),
    class("Logarithm2", WIDEST, "The logarithm to base 2.").pins(&[required("X")]),
    class("Logarithm10", WIDEST, "The logarithm to base 10.").pins(&[required("X")]),
    unary("OneMinus", "1 - Input."),
    class("Clamp", WIDEST, "Keeps a value between Min and Max.")
        .pins(&[required("Input"), twinned("Min", "MinDefault"), twinned("Max", "MaxDefault")])
        .properties(&[
            number("MinDefault", 0.0), number("MaxDefault", 1.0), choice("ClampMode", &enums::CLAMP_MODE, "Clamp"),
        ]),
    class("LinearInterpolate/Lerp", WIDEST, "A at 0, B at 1, and on beyond both.")
        .pins(&[twinned("A", "ConstA"), twinned("B", "ConstB"), twinned("Alpha", "ConstAlpha")])
        .properties(&[number("ConstA", 0.0), number("ConstB", 1.0), number("ConstAlpha", 0.5)]),
    class("InverseLinearInterpolate", WIDEST, "0 where Value is A, and 1 where it is B.")
        .pins(&[twinned("A", "ConstA"), twinned("B", "ConstB"), twinned("Value", "ConstValue")])
        .properties(&[
            number("ConstA", 0.0), number("ConstB", 1.0), number("ConstValue", 0.0), flag("bClampResult/ClampResult", false),
        ]),
    class("Step", WIDEST, "1 where X has reached the edge Y, else 0.")
        .pins(&[twinned("Y", "ConstY"), twinned("X", "ConstX")])
        .properties(&[number("ConstY", 0.0), number("ConstX", 1.0)]),
    class("SmoothStep", WIDEST, "Eases from 0 at Min to 1 at Max.")
        .pins(&[twinned("Min", "ConstMin"), twinned("Max", "ConstMax"), twinned("Value", "ConstValue")])
        .properties(&[number("ConstMin", 0.0), number("ConstMax", 1.0), number("ConstValue", 0.0)]),
    class("DotProduct", ANY1, "The dot product.").pins(A_B),
    class("Distance", ANY1, "The distance between two points.").pins(A_B),
    class("Length", ANY1, "The length of a vector.").pins(INPUT),
    class("Normalize", WIDEST, "The same direction, with length 1.").pins(&[required("VectorInput")]),
    class("CrossProduct", ANY3, "The cross product.").pins(A_B),
    class("DDX", WIDEST, "The change toward the next pixel to the right.").pins(&[required("Value")]),
    class("DDY", WIDEST, "The change toward the next pixel down.").pins(&[required("Value")]),
    class("ComponentMask/Mask", VARIES, "The channels that are switched on.").pins(INPUT).positional(&["Input"])
        .properties(&[flag("R", false), flag("G", false), flag("B", false), flag("A", false)]),
    class("AppendVector", VARIES, "The components of A, then those of B.").pins(A_B),
    unary("ConstantBiasScale", "(Input + Bias) * Scale.").properties(&[number("Bias", 1.0), number("Scale", 0.5)]),
    class("Desaturation", ANY3, "Moves a colour toward its grey.")
        .pins(&[required("Input"), pin("Fraction")]).properties(&[vector("LuminanceFactors", &[0.3, 0.59, 0.11])]),
    class("MaterialXLuminance", ANY3, "The grey of a colour.")
        .pins(INPUT).properties(&[vector("LuminanceFactors", &[0.272_228_7, 0.674_081_8, 0.053_689_5])]),
    class("DeriveNormalZ", ANY3, "Completes a unit normal from its x and y.").pins(&[required("InXY")]),
    class("SphereMask", ANY1, "1 where A is near B, fading to 0 at the radius.")
        .pins(&[required("A"), required("B"), twinned("Radius", "AttenuationRadius"), pin("Hardness")])
        .properties(&[number("AttenuationRadius", 256.0), number("HardnessPercent", 100.0)]),
    class("RotateAboutAxis", ANY3, "The offset that turns Position about an axis; the angle is in cycles.")
        .pins(&[
            required("NormalizedRotationAxis"), required("RotationAngle"), required("PivotPoint"), required("Position"),
        ])
        .properties(PERIOD),
    class("If", WIDEST, "Picks a value by comparing two scalars, which are equal within the threshold.")
        .pins(&[required("A"), twinned("B", "ConstB"), required("AGreaterThanB"), pin("AEqualsB"), required("ALessThanB")])
        .properties(&[number("ConstB", 0.0), number("EqualsThreshold", 0.00001)]),
    class("StaticSwitch", SWITCHED, "A where a static value is true, else B; only one is compiled.")
        .pins(&[arm("A/True"), arm("B/False"), twinned("Value", "DefaultValue").of(PinType::StaticBool)])
        .properties(&[flag("DefaultValue", false)]),
    class("QualitySwitch", SWITCHED, "A value for each quality level.")
        .pins(&[DEFAULT, arm("Low"), arm("High"), arm("Medium"), arm("Epic")]),
    class("FeatureLevelSwitch", SWITCHED, "A value for each feature level.")
        .pins(&[DEFAULT, arm("ES3_1"), arm("SM5"), arm("SM6")]),
    class("ShadingPathSwitch", SWITCHED, "A value for each renderer.")
        .pins(&[DEFAULT, arm("Deferred"), arm("Forward"), arm("Mobile")]),
    class("ShadowReplace", SWITCHED, "Another value while shadows are drawn.").pins(&[DEFAULT, arm("Shadow")]),
    class("RayTracingQualitySwitch", SWITCHED, "Another value while rays are traced.")
        .pins(&[arm("Normal"), arm("RayTraced")]),
    class("PathTracingQualitySwitch", SWITCHED, "Another value in the path tracer.")
        .pins(&[arm("Normal"), arm("PathTraced")]),
    class("PreviousFrameSwitch", SWITCHED, "Another value for the last frame, to get motion vectors.")
        .pins(&[arm("CurrentFrame"), arm("PreviousFrame")]),
    class("VirtualTextureFeatureSwitch", SWITCHED, "Another value where virtual textures are on.")
        .pins(&[arm("No"), arm("Yes")]),
    class("RuntimeVirtualTextureReplace", SWITCHED, "Another value while a virtual texture is drawn.")
        .pins(&[arm("Default"), arm("VirtualTextureOutput")]),
    class("NaniteReplace", SWITCHED, "Another value for Nanite.").pins(&[arm("Default"), arm("Nanite")]),
    class("LightmassReplace", SWITCHED, "Another value while light is baked.").pins(&[arm("Realtime"), arm("Lightmass")]),
    class("VertexInterpolator", &[untyped("PS", Width::Widest)], "Computes its input for each vertex, and interpolates it.")
        .pins(&[required("Input/VS")]),
];
