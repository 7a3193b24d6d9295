//! The node classes that read the mesh, the view or the scene, and those that are outputs of a material.

use super::{
    attributes::{ATTRIBUTE_OUTPUTS, ATTRIBUTE_PINS},
    class::*,
    enums,
};

const POSITION: &[Output] = &[masked("XYZ", 7), masked("XY", 3), masked("Z", 4)];
const ORIGIN: &[Property] = &[choice("OriginType/Origin", &enums::ORIGIN, "Absolute")];
const UV_SET: Property = number("ConstCoordinate", 0.0);
const TRANSFORM_ORDER: &[&str] = &["Input", "TransformSourceType", "TransformType"];
const THREE: Width = Width::Fixed(3);
const BOUNDS: &[Output] =
    &[untyped("Half_Extents", THREE), untyped("Extents", THREE), untyped("Min", THREE), untyped("Max", THREE)];

#[rustfmt::skip]
pub(super) static CLASSES: &[NodeClass] = &[
    class("TextureCoordinate/TexCoord", FLOAT2, "A UV set of the mesh, times the tiling.")
        .properties(&[
            number("CoordinateIndex/Index", 0.0), number("UTiling", 1.0), number("VTiling", 1.0),
            flag("UnMirrorU", false), flag("UnMirrorV", false),
        ])
        .positional(&["CoordinateIndex"]),
    class("Time", FLOAT1, "Seconds; with `bOverride_Period` they start again after Period.")
        .properties(&[
            number("Period", 0.0), flag("bOverride_Period/Override_Period", false),
            flag("bIgnorePause/IgnorePause", false),
        ])
        .positional(&["Period"]),
    class("DeltaTime", ANY1, "The seconds that the last frame took."),
    class("Panner", FLOAT2, "Moves UVs with time: Coordinate + Time * Speed.")
        .pins(&[pin("Coordinate"), pin("Time"), pin("Speed")])
        .properties(&[
            number("SpeedX", 0.0), number("SpeedY", 0.0), UV_SET, flag("bFractionalPart/FractionalPart", false),
        ])
        .positional(&["Coordinate", "Time", "Speed"]),
    class("Rotator", ANY2, "Turns UVs about a centre, by Time * Speed radians.")
        .pins(&[pin("Coordinate"), pin("Time")])
        .properties(&[number("CenterX", 0.5), number("CenterY", 0.5), number("Speed", 0.25), UV_SET]),
    class("BumpOffset", ANY2, "Shifts UVs by a height, for a look of depth.")
        .pins(&[pin("Coordinate"), pin("Height"), twinned("HeightRatioInput", "HeightRatio")])
        .properties(&[number("HeightRatio", 0.05), number("ReferencePlane", 0.5), UV_SET]),
    class("WorldPosition", POSITION, "The position in the world, in centimetres.")
        .properties(&[choice("WorldPositionShaderOffset/ShaderOffsets", &enums::SHADER_OFFSETS, "Default")]),
    class("LocalPosition", ANY3, "The position in the mesh.").parts(&["xy", "z"]),
    class("PreSkinnedPosition", ANY3, "The position in the mesh, before skinning."),
    class("PreSkinnedNormal", ANY3, "The normal in the mesh, before skinning."),
    class("PreSkinnedLocalBounds", BOUNDS, "The bounding box of the mesh, before skinning."),
    class("ObjectLocalBounds", BOUNDS, "The bounding box of the mesh."),
    class("ObjectPositionWS/ObjectPosition", FLOAT3, "The centre of the object's bounds.").properties(ORIGIN),
    class("ActorPositionWS", ANY3, "The origin of the actor.").properties(ORIGIN),
    class("ObjectRadius", FLOAT1, "The radius of the object's bounds."),
    class("ObjectBounds", FLOAT3, "The half extents of the object's bounds."),
    class("ObjectOrientation", ANY3, "The object's up axis, in the world."),
    class("CameraPositionWS/CameraPosition", FLOAT3, "The position of the camera."),
    class("CameraVectorWS/CameraVector", FLOAT3, "The unit vector from the surface to the camera."),
    class("ReflectionVectorWS/ReflectionVector", FLOAT3, "The camera vector, mirrored at the normal.")
        .pins(&[pin("CustomWorldNormal")]),
    class("VertexNormalWS", FLOAT3, "The normal of the mesh, in the world."),
    class("VertexTangentWS", FLOAT3, "The tangent of the mesh, in the world."),
    class("PixelNormalWS", FLOAT3, "The normal after the Normal attribute, which it therefore cannot feed."),
    class("TwoSidedSign", FLOAT1, "1 on a front face, -1 on a back face."),
    class("VertexColor", CHANNELS, "The colour of the mesh; white where it has none."),
    class("ParticleColor", COLOUR, "The colour of the particle."),
    class("PerInstanceRandom", FLOAT1, "A number from 0 to 1 for each instance of a mesh."),
    class("PerInstanceFadeAmount", FLOAT1, "How far an instance of a mesh has faded in."),
    class("ScreenPosition/ViewportUV", &[
        untyped("ViewportUV", Width::Fixed(2)), untyped("PixelPosition", Width::Fixed(2)),
    ], "The place on the screen, from its top left."),
    class("ViewSize", ANY2, "The size of the view, in pixels."),
    class("ViewProperty", &[
        untyped("Property", Width::Varies), untyped("InvProperty", Width::Varies),
    ], "A value of the view, and its reciprocal.")
        .properties(&[choice("Property/ViewProperty", &enums::VIEW_PROPERTY, "FieldOfView")]),
    class("SceneTexelSize", ANY2, "The size of a pixel, in screen UVs."),
    class("EyeAdaptation", ANY1, "The exposure."),
    class("SkyAtmosphereLightDirection", ANY3, "The direction toward the sun.")
        .properties(&[number("LightIndex", 0.0)]),
    class("PixelDepth", FLOAT1, "The depth of this pixel in the view, in centimetres."),
    class("SceneDepth", FLOAT1, "The depth of the scene behind this pixel, in centimetres.")
        .pins(&[pin("Input/UVs")]),
    class("SceneColor", &[masked("RGB", 7), masked("A", 8)], "The colour of the scene behind this pixel.")
        .pins(&[pin("Input/UVs")]),
    class("SceneTexture", &[
        typed("Color", 4), untyped("Size", Width::Fixed(2)), untyped("InvSize", Width::Fixed(2)),
    ], "A buffer of the rendered scene.")
        .pins(&[pin("Coordinates/UVs")])
        .properties(&[
            choice("SceneTextureId", &enums::SCENE_TEXTURE, "SceneColor"), flag("bFiltered/Filtered", false),
        ]),
    class("DepthFade", ANY1, "Fades an opacity out where the scene is close behind.")
        .pins(&[twinned("InOpacity/Opacity", "OpacityDefault"), twinned("FadeDistance", "FadeDistanceDefault")])
        .properties(&[number("OpacityDefault", 1.0), number("FadeDistanceDefault", 100.0)]),
    class("Fresnel", ANY1, "Near 0 facing the camera, and 1 at the rim.")
        .pins(&[
            twinned("ExponentIn", "Exponent"), twinned("BaseReflectFractionIn", "BaseReflectFraction"), pin("Normal"),
        ])
        .properties(&[number("Exponent", 5.0), number("BaseReflectFraction", 0.04)]),
    class("Transform/TransformVector", FLOAT3, "Takes a direction from one space to another.")
        .pins(&[required("Input")])
        .properties(&[
            choice("TransformSourceType/Source", &enums::VECTOR_SOURCE, "Tangent"),
            choice("TransformType/Destination", &enums::VECTOR_DESTINATION, "World"),
        ])
        .positional(TRANSFORM_ORDER),
    class("TransformPosition", FLOAT3, "Takes a position from one space to another.")
        .pins(&[required("Input"), pin("PeriodicWorldTileSize"), pin("FirstPersonInterpolationAlpha")])
        .properties(&[
            choice("TransformSourceType/Source", &enums::POSITION_SPACE, "Local"),
            choice("TransformType/Destination", &enums::POSITION_SPACE, "Local"),
        ])
        .positional(TRANSFORM_ORDER),
    class("Noise", ANY1, "Layered noise of a position.")
        .pins(&[pin("Position/WorldPosition"), pin("FilterWidth")])
        .properties(&[
            number("Scale", 1.0), number("Levels", 6.0), number("LevelScale", 2.0), number("OutputMin", -1.0),
            number("OutputMax", 1.0), flag("bTurbulence/Turbulence", true),
            choice("NoiseFunction", &enums::NOISE, "SimplexTex"), number("Quality", 1.0),
            flag("bTiling/Tiling", false), number("RepeatSize", 512.0),
        ]),
    class("VectorNoise", VARIES, "Three or four channels of noise of a position.")
        .pins(&[pin("Position/WorldPosition")])
        .properties(&[
            choice("NoiseFunction", &enums::VECTOR_NOISE, "CellnoiseALU"), number("Quality", 1.0),
            flag("bTiling/Tiling", false), number("TileSize", 300.0),
        ]),
    class("Custom", VARIES, "HLSL written in place. Each further named argument becomes an input.")
        .properties(&[
            text("Code"), text("Description"), choice("OutputType", &enums::CUSTOM_OUTPUT, "Float3"),
            text("AdditionalOutputs"), text("AdditionalDefines"), text("IncludeFilePaths"), flag("ShowCode", false),
            text("Inputs"),
        ]),
    class("MakeMaterialAttributes", MATERIAL, "A material from its attributes.").pins(&ATTRIBUTE_PINS),
    class("BreakMaterialAttributes", &ATTRIBUTE_OUTPUTS, "The attributes of a material.")
        .pins(&[required("MaterialAttributes/Attr").of(PinType::Material)]),
    class("BlendMaterialAttributes", MATERIAL, "Interpolates each attribute of two materials.")
        .pins(&[required("A").of(PinType::Material), required("B").of(PinType::Material), required("Alpha")]),
    class("ClearCoatNormalCustomOutput", &[], "The normal under a clear coat.").all_pins(&[pin("Input")]),
    class("ThinTranslucentMaterialOutput", &[], "The tint of thin glass.")
        .all_pins(&[pin("TransmittanceColor"), pin("SurfaceCoverage")]),
    class("RuntimeVirtualTextureOutput", &[], "What the material writes to a runtime virtual texture.")
        .all_pins(&[
            pin("BaseColor"), pin("Specular"), pin("Roughness"), pin("Normal"), pin("WorldHeight"), pin("Opacity"),
            pin("Mask"), pin("Displacement"), pin("Mask4"),
        ]),
];
