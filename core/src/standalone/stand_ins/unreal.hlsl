// Names of Unreal's shader library that Custom nodes use. `floatN` stands for one overload of each width.

#define UNROLL
#define LOOP
#define BRANCH
#define FLATTEN
#define FEATURE_LEVEL_ES3_1 2
#define FEATURE_LEVEL_SM4 4
#define FEATURE_LEVEL_SM5 5
#define FEATURE_LEVEL_SM6 6
#define FEATURE_LEVEL 5
#define NUM_TEX_COORD_INTERPOLATORS 8
#define NUM_MATERIAL_TEXCOORDS 8
#define NUM_MATERIAL_TEXCOORDS_VERTEX 8
typedef float MaterialFloat;
typedef float2 MaterialFloat2;
typedef float3 MaterialFloat3;
typedef float4 MaterialFloat4;
typedef float3x3 MaterialFloat3x3;
typedef float4x3 MaterialFloat4x3;
typedef float4x4 MaterialFloat4x4;

SamplerState GlobalPointWrappedSampler { Filter = Point; };
SamplerState GlobalPointClampedSampler { Filter = Point; AddressU = Clamp; AddressV = Clamp; AddressW = Clamp; };
SamplerState GlobalBilinearWrappedSampler;
SamplerState GlobalBilinearClampedSampler { AddressU = Clamp; AddressV = Clamp; AddressW = Clamp; };
SamplerState GlobalTrilinearWrappedSampler;
SamplerState GlobalTrilinearClampedSampler { AddressU = Clamp; AddressV = Clamp; AddressW = Clamp; };
#define GetMaterialSharedSampler(Own, Shared) Shared

float Luminance(float3 Color) { return dot(Color, float3(0.3, 0.59, 0.11)); }
floatN Square(floatN X) { return X * X; }
floatN Pow2(floatN X) { return X * X; }
floatN Pow3(floatN X) { return X * X * X; }
floatN Pow4(floatN X) { return Pow2(X * X); }
floatN Pow5(floatN X) { return Pow2(X * X) * X; }
floatN Pow6(floatN X) { return Pow3(X * X); }
floatN min3(floatN A, floatN B, floatN C) { return min(A, min(B, C)); }
floatN max3(floatN A, floatN B, floatN C) { return max(A, max(B, C)); }
floatN PositiveClampedPow(floatN Base, floatN Exponent) { return Base <= 2.980233e-8 ? 0.0 : pow(Base, Exponent); }
floatN ClampedPow(floatN Base, floatN Exponent) { return pow(max(abs(Base), 1e-6), Exponent); }
floatN SafeNormalize(floatN V) { return V * rsqrt(max(dot(V, V), 1e-8)); }
float length2(float2 V) { return dot(V, V); }
float length2(float3 V) { return dot(V, V); }
float3 LinearToSrgb(float3 C) { return C < 0.0031308 ? C * 12.92 : 1.055 * pow(max(C, 1e-8), 1.0 / 2.4) - 0.055; }
float3 sRGBToLinear(float3 C) { return C <= 0.04045 ? C / 12.92 : pow((max(C, 0.0) + 0.055) / 1.055, 2.4); }
float3 TransformTangentVectorToWorld(float3x3 TangentToWorld, float3 V) { return mul(V, TangentToWorld); }
float3 TransformWorldVectorToTangent(float3x3 TangentToWorld, float3 V) { return mul(TangentToWorld, V); }
float3 TransformLocalVectorToWorld(FMaterialParameters P, float3 V) { return V; }
float3 TransformLocalPositionToWorld(FMaterialParameters P, float3 V) { return V; }
float GetPerInstanceRandom(FMaterialParameters P) { return PreviewInstanceRandom; }
float GetPerInstanceFadeAmount(FMaterialParameters P) { return PreviewInstanceFade; }
float GetPerInstanceCustomData(FMaterialParameters P, int Index, float Default) { return Default; }
float4 GetDynamicParameter(FMaterialParticleParameters Particle, float4 Default, int Index = 0) { return Default; }
bool GetShadowReplaceState() { return false; }
bool GetRayTracingQualitySwitch() { return false; }
floatN DDX(floatN X) { return ddx(X); }
floatN DDY(floatN X) { return ddy(X); }
float EyeAdaptationLookup() { return 1.0; }

float InterleavedGradientNoise(float2 Pixel, float Frame)
{
    return frac(52.9829189 * frac(dot(Pixel + Frame * float2(32.665, 11.815), float2(0.06711056, 0.00583715))));
}

// The offset that turns Position. The angle, in W, is in radians.
float3 RotateAboutAxis(float4 AxisAndAngle, float3 Pivot, float3 Position)
{
    float3 Radial = Position - Pivot - AxisAndAngle.xyz * dot(AxisAndAngle.xyz, Position - Pivot);
    return Radial * (cos(AxisAndAngle.w) - 1.0) + cross(AxisAndAngle.xyz, Radial) * sin(AxisAndAngle.w);
}

float4 UnpackNormalMap(float4 Texel)
{
    float2 XY = Texel.xy * 2.0 - 1.0;
    return float4(XY, sqrt(saturate(1.0 - dot(XY, XY))), 1.0);
}

// Positions are plain floats here, so there is nothing to demote.

#define WSDemote(X) (X)
#define LWCToFloat(X) (X)
#define LWCHackToFloat(X) (X)
#define DFDemote(X) (X)
#define DFHackToFloat(X) (X)
float3 DFFastMultiplyDemote(float3 Position, float4x4 Matrix) { return mul(float4(Position, 1.0), Matrix).xyz; }
#define LWCPromote(X) (X)
#define DFPromote(X) (X)
#define WSPromote(X) (X)
#define LWCAdd(A, B) ((A) + (B))
#define DFAdd LWCAdd
#define WSAdd LWCAdd
#define LWCSubtract(A, B) ((A) - (B))
#define DFSubtract LWCSubtract
#define WSSubtract LWCSubtract
#define DFFastSubtractDemote LWCSubtract
#define WSSubtractDemote LWCSubtract
#define LWCMultiply DFFastMultiplyDemote
#define DFMultiplyDemote DFFastMultiplyDemote
#define WSMultiplyDemote DFFastMultiplyDemote
float3 LWCMultiplyVector(float3 V, float4x4 Matrix) { return mul(V, (float3x3)Matrix); }
#define DFMultiplyVector LWCMultiplyVector
#define WSMultiplyVector LWCMultiplyVector
float3x3 DFToFloat3x3(float4x4 Matrix) { return (float3x3)Matrix; }

float4 Texture2DSample(Texture2D T, SamplerState S, float2 UV) { return T.Sample(S, UV); }
float4 Texture2DSampleLevel(Texture2D T, SamplerState S, float2 UV, float Mip) { return T.SampleLevel(S, UV, Mip); }
float4 Texture2DSampleBias(Texture2D T, SamplerState S, float2 UV, float Bias) { return T.SampleBias(S, UV, Bias); }
float4 Texture2DSampleGrad(Texture2D T, SamplerState S, float2 UV, float2 DX, float2 DY)
{
    return T.SampleGrad(S, UV, DX, DY);
}

float4 TextureCubeSample(TextureCube T, SamplerState S, float3 UV) { return T.Sample(S, UV); }
float4 TextureCubeSampleLevel(TextureCube T, SamplerState S, float3 UV, float Mip)
{
    return T.SampleLevel(S, UV, Mip);
}
float4 TextureCubeSampleBias(TextureCube T, SamplerState S, float3 UV, float Bias)
{
    return T.SampleBias(S, UV, Bias);
}
float4 TextureCubeSampleGrad(TextureCube T, SamplerState S, float3 UV, float3 DX, float3 DY)
{
    return T.SampleGrad(S, UV, DX, DY);
}

float4 Texture3DSample(Texture3D T, SamplerState S, float3 UV) { return T.Sample(S, UV); }
float4 Texture3DSampleLevel(Texture3D T, SamplerState S, float3 UV, float Mip) { return T.SampleLevel(S, UV, Mip); }
float4 Texture3DSampleBias(Texture3D T, SamplerState S, float3 UV, float Bias) { return T.SampleBias(S, UV, Bias); }
float4 Texture3DSampleGrad(Texture3D T, SamplerState S, float3 UV, float3 DX, float3 DY)
{
    return T.SampleGrad(S, UV, DX, DY);
}

float4 Texture2DArraySample(Texture2DArray T, SamplerState S, float3 UV) { return T.Sample(S, UV); }
float4 Texture2DArraySampleLevel(Texture2DArray T, SamplerState S, float3 UV, float Mip)
{
    return T.SampleLevel(S, UV, Mip);
}
float4 Texture2DArraySampleBias(Texture2DArray T, SamplerState S, float3 UV, float Bias)
{
    return T.SampleBias(S, UV, Bias);
}
float4 Texture2DArraySampleGrad(Texture2DArray T, SamplerState S, float3 UV, float2 DX, float2 DY)
{
    return T.SampleGrad(S, UV, DX, DY);
}

float3 GetWorldPosition(FMaterialParameters P) { return P.AbsoluteWorldPosition; }
float3 GetWorldPosition_NoMaterialOffsets(FMaterialParameters P) { return P.WorldPosition_NoOffsets; }
float3 GetTranslatedWorldPosition(FMaterialParameters P) { return P.WorldPosition_CamRelative; }
float3 GetPositionPrimitiveSpace(FMaterialParameters P) { return P.AbsoluteWorldPosition; }
float3 GetObjectWorldPosition(FMaterialParameters P) { return 0.0; }
float3 GetActorWorldPosition(FMaterialParameters P) { return 0.0; }
float3 GetObjectOrientation(FMaterialParameters P) { return float3(0.0, 0.0, 1.0); }
float3 GetWorldCameraOrigin(FMaterialParameters P) { return PreviewCamera; }
float3x3 GetLocalToWorld3x3(FMaterialParameters P) { return (float3x3)PreviewIdentity; }
float3x3 GetLocalToWorld3x3(uint PrimitiveId) { return (float3x3)PreviewIdentity; }
float3x3 GetLocalToWorld3x3() { return (float3x3)PreviewIdentity; }
float4x4 GetWorldToLocal(FMaterialParameters P) { return PreviewIdentity; }
#define GetLocalToWorld GetWorldToLocal
#define GetInstanceToWorld GetWorldToLocal
#define GetWorldToInstance GetWorldToLocal
float2 GetCotanHalfFieldOfView() { return PreviewProjection._11_22; }
float2 GetTanHalfFieldOfView() { return 1.0 / PreviewProjection._11_22; }
float2 GetViewportUV(FMaterialParameters P) { return P.SvPosition.xy * PreviewSize.zw; }
float2 GetSceneTextureUV(FMaterialParameters P) { return GetViewportUV(P); }
float2 GetPixelPosition(FMaterialParameters P) { return P.SvPosition.xy; }
float2 SvPositionToViewportUV(float4 SvPosition) { return SvPosition.xy * PreviewSize.zw; }
float2 SvPositionToBufferUV(float4 SvPosition) { return SvPosition.xy * PreviewSize.zw; }
float2 ViewportUVToBufferUV(float2 UV) { return UV; }
float2 BufferUVToViewportUV(float2 UV) { return UV; }
float GetPixelDepth(FMaterialParameters P) { return mul(float4(P.AbsoluteWorldPosition, 1.0), PreviewView).z; }
float4 GetScreenPosition(FMaterialParameters P) { return P.ScreenPosition; }
float2 ScreenAlignedPosition(float4 Clip) { return Clip.xy / Clip.w * float2(0.5, -0.5) + 0.5; }

float3 SvPositionToTranslatedWorld(float4 SvPosition)
{
    float2 Screen = (SvPosition.xy * PreviewSize.zw - 0.5) * float2(2.0, -2.0);
    bool bPerspective = PreviewProjection._34 != 0.0;
    float Depth = bPerspective ? PreviewProjection._43 / (SvPosition.z - PreviewProjection._33) : length(PreviewCamera);
    float2 Across = Screen / PreviewProjection._11_22 * (bPerspective ? Depth : 1.0);
    return mul((float3x3)PreviewView, float3(Across, Depth));
}
