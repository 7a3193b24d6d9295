// Helpers of Unreal's stock headers that Custom nodes often call, written from their published maths.

static const float MaxHalfFloat = 65504.0;

float VectorSum(float V) { return V; }
float VectorSum(float2 V) { return V.x + V.y; }
float VectorSum(float3 V) { return V.x + V.y + V.z; }
float VectorSum(float4 V) { return V.x + V.y + V.z + V.w; }
float PhongShadingPow(float X, float Y) { return ClampedPow(X, Y); }

// Unreal's are approximations of these.
floatN acosFast(floatN X) { return acos(X); }
floatN asinFast(floatN X) { return asin(X); }
floatN atanFast(floatN X) { return atan(X); }
floatN atan2Fast(floatN Y, floatN X) { return atan2(Y, X); }
floatN sqrtFast(floatN X) { return sqrt(X); }
floatN rsqrtFast(floatN X) { return rsqrt(X); }
floatN rcpFast(floatN X) { return 1.0 / X; }

// The transfer functions of IEC 61966-2-1, ITU-R BT.709 and SMPTE ST 2084, whose linear side is in nits.
float3 LinearToSrgbBranchless(float3 C) { return LinearToSrgb(C); }
float3 LinearToSrgbBranching(float3 C) { return LinearToSrgb(C); }
float LinearToSrgbBranchingChannel(float C) { return LinearToSrgb((float3)C).x; }
float3 LinearTo709Branchless(float3 C) { return C < 0.018 ? C * 4.5 : 1.099 * pow(max(C, 1e-8), 0.45) - 0.099; }
float3 Rec709ToLinear(float3 C) { return C < 0.081 ? C / 4.5 : pow((max(C, 0.0) + 0.099) / 1.099, 1.0 / 0.45); }
float3 LinearToST2084(float3 Nits)
{
    float3 Y = pow(max(Nits / 10000.0, 1e-12), 0.1593017578125);
    return pow((0.8359375 + 18.8515625 * Y) / (1.0 + 18.6875 * Y), 78.84375);
}
float3 ST2084ToLinear(float3 Signal)
{
    float3 E = pow(max(Signal, 1e-12), 1.0 / 78.84375);
    return 10000.0 * pow(max(E - 0.8359375, 1e-12) / (18.8515625 - 18.6875 * E), 1.0 / 0.1593017578125);
}

float3 HUE_2_LinearRGB(float Hue) { return saturate(abs(frac(Hue + float3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0); }
float3 HSV_2_LinearRGB(float3 HSV) { return HSV.z * lerp(1.0, HUE_2_LinearRGB(HSV.x), HSV.y); }
float3 LinearRGB_2_HSV(float3 C)
{
    float Value = max3(C.r, C.g, C.b);
    float Chroma = Value - min3(C.r, C.g, C.b);
    float3 Sixths = (C.gbr - C.brg) / max(Chroma, 1e-10) + float3(0.0, 2.0, 4.0);
    float Hue = Value == C.r ? Sixths.r : Value == C.g ? Sixths.g : Sixths.b;
    return float3(frac(Hue / 6.0), Chroma / max(Value, 1e-10), Value);
}

// The hashes of Jarzynski and Olano, "Hash Functions for GPU Rendering", 2020.
uint3 PreviewMixLanes(uint3 V)
{
    V.x += V.y * V.z;
    V.y += V.z * V.x;
    V.z += V.x * V.y;
    return V;
}
uint3 Rand3DPCG16(int3 P) { return PreviewMixLanes(PreviewMixLanes((uint3)P * 1664525u + 1013904223u)) >> 16u; }
uint3 Rand3DPCG32(int3 P)
{
    uint3 V = PreviewMixLanes((uint3)P * 1664525u + 1013904223u);
    return PreviewMixLanes(V ^ (V >> 16u));
}

// The frames of a flipbook as the slices of a volume, blended along Z. Mode 0 reads a level, 1 takes the usual
// derivatives, and 2 the given ones.
float4 PseudoVolumeTexture(Texture2D T, SamplerState S, float3 Position, float2 Tiles, float Frames, uint Mode = 0u,
    float Mip = 0.0, float2 DX = 0.0, float2 DY = 0.0)
{
    float Depth = Position.z * Frames;
    float2 Frame = floor(Depth) + float2(0.0, 1.0);
    float2 Row = floor((Frame + 0.5) / Tiles.x);
    float2 Column = Frame - Row * Tiles.x;
    float2 Near = (frac(Position.xy) + float2(Column.x, Row.x)) / Tiles;
    float2 Far = (frac(Position.xy) + float2(Column.y, Row.y)) / Tiles;
    if (Mode == 0u) return lerp(T.SampleLevel(S, Near, Mip), T.SampleLevel(S, Far, Mip), frac(Depth));
    if (Mode == 2u) return lerp(T.SampleGrad(S, Near, DX, DY), T.SampleGrad(S, Far, DX, DY), frac(Depth));
    return lerp(T.Sample(S, Near), T.Sample(S, Far), frac(Depth));
}

// They follow the preview's own projection, so that they agree with `SvPosition.z`. The quad lies flat at its `_43`.
float ConvertFromDeviceZ(float DeviceZ)
{
    float4x4 P = PreviewProjection;
    return P._34 != 0.0 ? P._43 / (DeviceZ - P._33) : P._43 * length(PreviewCamera) / DeviceZ;
}
float ConvertToDeviceZ(float Depth)
{
    float4x4 P = PreviewProjection;
    return P._34 != 0.0 ? P._33 + P._43 / Depth : P._43 * length(PreviewCamera) / Depth;
}
float LookupDeviceZ(float2 UV) { return ConvertToDeviceZ(CalcSceneDepth(UV)); }
float CalcSceneCustomDepth(float2 UV) { return SceneTextureLookup(UV, PPI_CustomDepth, false).x; }
float3 CalcSceneColor(float2 UV) { return PreviewColorAt(UV).rgb; }
float2 ViewportUVToScreenPos(float2 UV) { return (UV - 0.5) * float2(2.0, -2.0); }
float2 ScreenPosToViewportUV(float2 Screen) { return Screen * float2(0.5, -0.5) + 0.5; }
float3 GetObjectTranslatedWorldPosition(FMaterialParameters P) { return GetObjectWorldPosition(P) - PreviewCamera; }
float3 GetActorTranslatedWorldPosition(FMaterialParameters P) { return GetActorWorldPosition(P) - PreviewCamera; }

// Where the line from Start to End enters and leaves a box, as fractions of its length.
float2 LineBoxIntersect(float3 Start, float3 End, float3 BoxMin, float3 BoxMax)
{
    float3 A = (BoxMin - Start) / (End - Start);
    float3 B = (BoxMax - Start) / (End - Start);
    float3 Enter = min(A, B);
    float3 Leave = max(A, B);
    return saturate(float2(max3(Enter.x, Enter.y, Enter.z), min3(Leave.x, Leave.y, Leave.z)));
}

float2 PreviewFoldOctahedron(float2 V) { return (1.0 - abs(V.yx)) * (V >= 0.0 ? 1.0 : -1.0); }
float2 UnitVectorToOctahedron(float3 N)
{
    float2 Flat = N.xy / VectorSum(abs(N));
    return N.z > 0.0 ? Flat : PreviewFoldOctahedron(Flat);
}
float3 OctahedronToUnitVector(float2 Flat)
{
    float Z = 1.0 - VectorSum(abs(Flat));
    return normalize(float3(Z >= 0.0 ? Flat : PreviewFoldOctahedron(Flat), Z));
}

float3 Diffuse_Lambert(float3 Color) { return Color / PI; }
float D_GGX(float AlphaSquared, float NoH) { return AlphaSquared / (PI * Square(NoH * NoH * (AlphaSquared - 1.0) + 1.0)); }
float3 ComputeF0(float Specular, float3 BaseColor, float Metallic) { return lerp(0.08 * Specular, BaseColor, Metallic); }
float3 F_Schlick(float3 F0, float VoH) { return lerp(F0, 1.0, Pow5(1.0 - VoH)); }
float Vis_SmithJointApprox(float AlphaSquared, float NoV, float NoL)
{
    return 0.5 / lerp(2.0 * NoV * NoL, NoV + NoL, sqrt(AlphaSquared));
}

float3 GetSkySHDiffuse(float3 Normal) { return 0.75 + 0.25 * Normal.z; }
#define GetSkySHDiffuseSimple GetSkySHDiffuse

// How far along the ray it enters and leaves the sphere, whose radius is in W; -1 for a miss.
float2 RayIntersectSphere(float3 Origin, float3 Direction, float4 Sphere)
{
    float A = dot(Direction, Direction), B = dot(Direction, Origin - Sphere.xyz);
    float Root = B * B - A * (length2(Origin - Sphere.xyz) - Sphere.w * Sphere.w);
    return Root < 0.0 ? -1.0 : (float2(-1.0, 1.0) * sqrt(max(Root, 0.0)) - B) / A;
}
