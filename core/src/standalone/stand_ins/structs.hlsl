// Unreal's structs. In this file a line that declares or sets a member is written only if that member is read, so the
// vertex stage passes on no more than the material needs. The first member of each is always there.

float4 PreviewParticleColor = 1.0;
float PreviewParticleAge = 0.25;
float PreviewParticleRandom = 0.5;
float PreviewInstanceRandom = 0.5;
float PreviewInstanceFade = 1.0;

struct FMeshVertex
{
    float3 Position : POSITION0;
    float2 TexCoord : TEXCOORD0;
    float3 Normal : NORMAL0;
    float3 Tangent : TANGENT0;
    float3 Binormal : BINORMAL0;
    float4 Color : COLOR0;
};

struct FMaterialParticleParameters
{
    float MotionBlurFade;
    float4 Color;
    float RelativeTime;
    float Random;
    float2 Size;
    float4 Velocity;
};

FMaterialParticleParameters PreviewParticle()
{
    FMaterialParticleParameters Result;
    Result.Color = PreviewParticleColor;
    Result.RelativeTime = PreviewParticleAge;
    Result.Random = PreviewParticleRandom;
    Result.MotionBlurFade = 1.0;
    Result.Size = 100.0;
    Result.Velocity = float4(0.0, 0.0, 1.0, 100.0);
    return Result;
}

struct FMaterialParameters
{
    float TwoSidedSign;
    float2 TexCoords[8];
    float4 VertexColor;
    float3x3 TangentToWorld;
    float3 WorldNormal;
    float3 AbsoluteWorldPosition;
    float3 WorldPosition_CamRelative;
    float3 WorldPosition_NoOffsets;
    float3 CameraVector;
    float3 ReflectionVector;
    float4 ScreenPosition;
    float4 SvPosition;
    uint PrimitiveId;
    FMaterialParticleParameters Particle;
};

typedef FMaterialParameters FMaterialPixelParameters;
typedef FMaterialParameters FMaterialVertexParameters;

FMaterialParameters GetVertexParameters(FMeshVertex Vertex)
{
    FMaterialParameters Result;
    Result.TwoSidedSign = 1.0;
    Result.TexCoords[0] = Result.TexCoords[1] = Result.TexCoords[2] = Result.TexCoords[3] = Vertex.TexCoord;
    Result.TexCoords[4] = Result.TexCoords[5] = Result.TexCoords[6] = Result.TexCoords[7] = Vertex.TexCoord;
    Result.VertexColor = Vertex.Color;
    Result.TangentToWorld = float3x3(Vertex.Tangent, Vertex.Binormal, Vertex.Normal);
    Result.WorldNormal = Vertex.Normal;
    Result.AbsoluteWorldPosition = Vertex.Position;
    Result.WorldPosition_CamRelative = Vertex.Position - PreviewCamera;
    Result.WorldPosition_NoOffsets = Vertex.Position;
    Result.CameraVector = normalize(PreviewCamera - Vertex.Position);
    Result.ReflectionVector = reflect(-Result.CameraVector, Vertex.Normal);
    Result.ScreenPosition = mul(float4(Vertex.Position, 1.0), PreviewViewProjection);
    Result.SvPosition = PreviewClipToPixel(Result.ScreenPosition);
    Result.PrimitiveId = 0u;
    Result.Particle = PreviewParticle();
    return Result;
}

FMaterialParameters GetPixelParameters(FInterpolants In, float Facing)
{
    FMaterialParameters Result;
    Result.TwoSidedSign = Facing;
    Result.TexCoords[0] = Result.TexCoords[1] = Result.TexCoords[2] = Result.TexCoords[3] = In.TexCoord;
    Result.TexCoords[4] = Result.TexCoords[5] = Result.TexCoords[6] = Result.TexCoords[7] = In.TexCoord;
    Result.VertexColor = In.VertexColor;
    Result.TangentToWorld = float3x3(normalize(In.Basis[0]), normalize(In.Basis[1]), normalize(In.Basis[2]));
    Result.WorldNormal = normalize(In.Basis[2]) * Facing;
    Result.AbsoluteWorldPosition = In.WorldPosition;
    Result.WorldPosition_CamRelative = In.WorldPosition - PreviewCamera;
    Result.WorldPosition_NoOffsets = In.MeshPosition;
    Result.CameraVector = normalize(PreviewCamera - In.WorldPosition);
    Result.ReflectionVector = reflect(-Result.CameraVector, Result.WorldNormal);
    Result.ScreenPosition = mul(float4(In.WorldPosition, 1.0), PreviewViewProjection);
    Result.SvPosition = In.Position;
    Result.PrimitiveId = 0u;
    Result.Particle = PreviewParticle();
    return Result;
}

void SetWorldNormal(inout FMaterialParameters Result, float3 Normal)
{
    Result.WorldNormal = normalize(Normal);
    Result.ReflectionVector = reflect(-Result.CameraVector, Result.WorldNormal);
}

struct FViewUniforms
{
    float PreExposure;
    float OneOverPreExposure;
    float GameTime;
    float RealTime;
    float DeltaTime;
    uint FrameNumber;
    uint StateFrameIndexMod8;
    float4 ViewSizeAndInvSize;
    float4 BufferSizeAndInvSize;
    float4 ViewRectMin;
    float3 ViewRight;
    float3 ViewUp;
    float3 ViewForward;
    float3 WorldCameraOrigin;
    float3 TranslatedWorldCameraOrigin;
    float3 PreViewTranslation;
    float3 DirectionalLightDirection;
    float4 DirectionalLightColor;
    float4 SkyLightColor;
    float4 AtmosphereLightDirection[2];
    float4x4 TranslatedWorldToView;
    float4x4 ViewToTranslatedWorld;
    float4x4 ViewToClip;
    float4x4 TranslatedWorldToClip;
    float4x4 TranslatedWorldToCameraView;
    float4x4 CameraViewToTranslatedWorld;
    float4x4 ScreenToTranslatedWorld;
    float4 AtmosphereLightIlluminanceOuterSpace[2];
    float2 FieldOfViewWideAngles;
    float MaterialTextureMipBias;
    float3 WorldViewOrigin;
    float4 TemporalAAJitter;
    float PrevFrameGameTime;
    float NearPlane;
    uint StateFrameIndex;
    SamplerState MaterialTextureBilinearWrapedSampler;
    SamplerState MaterialTextureBilinearClampedSampler;
};

// For (screen position * depth, depth, 1).
float4x4 PreviewScreenToWorld()
{
    float4x4 V = PreviewView, P = PreviewProjection;
    return float4x4(V._11_21_31 / P._11, 0.0, V._12_22_32 / P._22, 0.0, V._13_23_33, 0.0, 0.0, 0.0, 0.0, 1.0);
}

FViewUniforms GetViewUniforms()
{
    FViewUniforms Result;
    Result.PreExposure = 1.0;
    Result.OneOverPreExposure = 1.0;
    Result.GameTime = PreviewTime;
    Result.RealTime = PreviewTime;
    Result.DeltaTime = PreviewDeltaTime;
    Result.FrameNumber = (uint)PreviewFrame;
    Result.StateFrameIndexMod8 = (uint)PreviewFrame % 8u;
    Result.ViewSizeAndInvSize = PreviewSize;
    Result.BufferSizeAndInvSize = PreviewSize;
    Result.ViewRectMin = 0.0;
    Result.ViewRight = PreviewView._11_21_31;
    Result.ViewUp = PreviewView._12_22_32;
    Result.ViewForward = PreviewView._13_23_33;
    Result.WorldCameraOrigin = PreviewCamera;
    Result.TranslatedWorldCameraOrigin = 0.0;
    Result.PreViewTranslation = -PreviewCamera;
    Result.DirectionalLightDirection = PreviewSunDirection;
    Result.DirectionalLightColor = float4(PreviewSunColor / PI, 1.0);
    Result.SkyLightColor = float4(0.3, 0.35, 0.45, 1.0);
    Result.AtmosphereLightDirection[0] = float4(PreviewSunDirection, 1.0);
    Result.AtmosphereLightDirection[1] = float4(-PreviewSunDirection, 1.0);
    Result.TranslatedWorldToView = float4x4(PreviewView[0], PreviewView[1], PreviewView[2], 0.0, 0.0, 0.0, 1.0);
    Result.ViewToTranslatedWorld = transpose(Result.TranslatedWorldToView);
    Result.ViewToClip = PreviewProjection;
    Result.TranslatedWorldToClip = mul(Result.TranslatedWorldToView, PreviewProjection);
    Result.TranslatedWorldToCameraView = Result.TranslatedWorldToView;
    Result.CameraViewToTranslatedWorld = Result.ViewToTranslatedWorld;
    Result.ScreenToTranslatedWorld = PreviewScreenToWorld();
    Result.AtmosphereLightIlluminanceOuterSpace[0] = float4(PreviewSunColor, 1.0);
    Result.AtmosphereLightIlluminanceOuterSpace[1] = 0.0;
    Result.FieldOfViewWideAngles = 2.0 * atan(1.0 / PreviewProjection._11_22);
    Result.MaterialTextureMipBias = 0.0;
    Result.WorldViewOrigin = PreviewCamera;
    Result.TemporalAAJitter = 0.0;
    Result.PrevFrameGameTime = PreviewTime - PreviewDeltaTime;
    Result.NearPlane = 10.0;
    Result.StateFrameIndex = (uint)PreviewFrame;
    Result.MaterialTextureBilinearWrapedSampler = PreviewSampler;
    Result.MaterialTextureBilinearClampedSampler = PreviewClampSampler;
    return Result;
}

static FViewUniforms View = GetViewUniforms();
static FViewUniforms ResolvedView = GetViewUniforms();
#define PrimaryView ResolvedView

struct FMaterialSamplers
{
    SamplerState Wrap_WorldGroupSettings;
    SamplerState Clamp_WorldGroupSettings;
};

FMaterialSamplers PreviewSharedSamplers()
{
    FMaterialSamplers Result;
    Result.Wrap_WorldGroupSettings = PreviewSampler;
    Result.Clamp_WorldGroupSettings = PreviewClampSampler;
    return Result;
}

static FMaterialSamplers Material = PreviewSharedSamplers();

struct FPrimitiveSceneData
{
    float ObjectRadius;
    float3 ObjectWorldPosition;
    float3 ActorWorldPosition;
    float3 LocalObjectBoundsMin;
    float3 LocalObjectBoundsMax;
    float3 ObjectOrientation;
    float4 NonUniformScale;
    float4x4 LocalToWorld;
    float4x4 WorldToLocal;
};

FPrimitiveSceneData GetPrimitiveData(FMaterialParameters Parameters)
{
    FPrimitiveSceneData Result;
    Result.ObjectRadius = PreviewBounds.w;
    Result.ObjectWorldPosition = 0.0;
    Result.ActorWorldPosition = 0.0;
    Result.LocalObjectBoundsMin = -PreviewBounds.xyz;
    Result.LocalObjectBoundsMax = PreviewBounds.xyz;
    Result.ObjectOrientation = float3(0.0, 0.0, 1.0);
    Result.NonUniformScale = 1.0;
    Result.LocalToWorld = PreviewIdentity;
    Result.WorldToLocal = PreviewIdentity;
    return Result;
}

FPrimitiveSceneData GetPrimitiveData(uint PrimitiveId) { return GetPrimitiveData((FMaterialParameters)0); }
