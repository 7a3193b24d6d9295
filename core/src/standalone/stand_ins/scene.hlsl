// The names by which a Custom node reads the scene.

// The scene is a square picture that covers the view.
float2 PreviewSceneUV(float2 UV) { return (UV - 0.5) * PreviewSize.xy / max(PreviewSize.x, PreviewSize.y) + 0.5; }
float4 PreviewColorAt(float2 UV) { return PreviewSceneColor.SampleLevel(PreviewClampSampler, PreviewSceneUV(UV), 0.0); }
float4 PreviewGeometryAt(float2 UV)
{
    return PreviewSceneGeometry.SampleLevel(PreviewClampSampler, PreviewSceneUV(UV), 0.0);
}
float CalcSceneDepth(float2 UV) { return PreviewGeometryAt(UV).w; }
float2 GetDefaultSceneTextureUV(FMaterialParameters P, int Id) { return GetViewportUV(P); }
float2 ViewportUVToSceneTextureUV(float2 UV, int Id) { return UV; }
float2 ClampSceneTextureUV(float2 UV, int Id) { return saturate(UV); }
float4 GetSceneTextureViewSize(int Id) { return PreviewSize; }
float4 GetSceneTextureBufferSize(int Id) { return PreviewSize; }
float3 DecodeSceneColorForMaterialNode(float2 UV) { return PreviewColorAt(UV).rgb; }

#define PPI_SceneColor 0
#define PPI_SceneDepth 1
#define PPI_DiffuseColor 2
#define PPI_SpecularColor 3
#define PPI_SubsurfaceColor 4
#define PPI_BaseColor 5
#define PPI_Specular 6
#define PPI_Metallic 7
#define PPI_WorldNormal 8
#define PPI_SeparateTranslucency 9
#define PPI_Opacity 10
#define PPI_Roughness 11
#define PPI_MaterialAO 12
#define PPI_CustomDepth 13
#define PPI_PostProcessInput0 14
#define PPI_PostProcessInput1 15
#define PPI_PostProcessInput2 16
#define PPI_PostProcessInput3 17
#define PPI_PostProcessInput4 18
#define PPI_PostProcessInput5 19
#define PPI_PostProcessInput6 20
#define PPI_DecalMask 21
#define PPI_ShadingModelColor 22
#define PPI_ShadingModelID 23
#define PPI_AmbientOcclusion 24
#define PPI_CustomStencil 25
#define PPI_StoredBaseColor 26
#define PPI_StoredSpecular 27
#define PPI_Velocity 28
#define PPI_WorldTangent 29
#define PPI_Anisotropy 30
#define SHADINGMODELID_UNLIT 0
#define SHADINGMODELID_DEFAULT_LIT 1

// The balls of the scene are what writes custom depth and stencil 1.
float4 SceneTextureLookup(float2 UV, int Id, bool bFiltered)
{
    float4 Geometry = PreviewGeometryAt(UV);
    bool bBall = Geometry.z != 1.0 && Geometry.w < 1e6;
    if (Id == PPI_SceneDepth) return Geometry.w;
    if (Id == PPI_WorldNormal) return float4(Geometry.xyz, 0.0);
    if (Id == PPI_CustomDepth) return bBall ? Geometry.w : 1e7;
    if (Id == PPI_CustomStencil) return bBall ? 1.0 : 0.0;
    if (Id == PPI_Specular || Id == PPI_Roughness || Id == PPI_StoredSpecular) return 0.5;
    if (Id == PPI_Metallic || Id == PPI_Velocity || Id == PPI_Anisotropy || Id == PPI_SubsurfaceColor) return 0.0;
    if (Id == PPI_Opacity || Id == PPI_MaterialAO || Id == PPI_AmbientOcclusion || Id == PPI_DecalMask) return 1.0;
    if (Id == PPI_SpecularColor) return 0.04;
    if (Id == PPI_ShadingModelID) return Geometry.w < 1e6 ? 1.0 : 0.0;
    return PreviewColorAt(UV);
}

float4 SceneTextureLookup(FMaterialParameters P, float2 UV, int Id, bool bFiltered)
{
    return SceneTextureLookup(UV, Id, bFiltered);
}

#define SceneTextureFetch(Id, Pixels) SceneTextureLookup(GetViewportUV(Parameters) + (Pixels) * PreviewSize.zw, Id, false)

struct FGBufferData
{
    float3 WorldNormal, BaseColor, DiffuseColor, SpecularColor;
    float Metallic, Specular, Roughness, GBufferAO, Depth, CustomDepth;
    uint ShadingModelID, CustomStencil;
};

FGBufferData GetGBufferData(float2 UV, bool bNormalize = true)
{
    FGBufferData Data;
    Data.WorldNormal = PreviewGeometryAt(UV).xyz;
    Data.BaseColor = Data.DiffuseColor = PreviewColorAt(UV).rgb;
    Data.SpecularColor = 0.04;
    Data.Metallic = 0.0;
    Data.Specular = Data.Roughness = 0.5;
    Data.GBufferAO = 1.0;
    Data.Depth = CalcSceneDepth(UV);
    Data.CustomDepth = SceneTextureLookup(UV, PPI_CustomDepth, false).x;
    Data.ShadingModelID = Data.Depth < 1e6 ? 1u : 0u;
    Data.CustomStencil = Data.CustomDepth < 1e6 ? 1u : 0u;
    return Data;
}

struct FScreenSpaceData
{
    FGBufferData GBuffer;
    float AmbientOcclusion;
};

FScreenSpaceData GetScreenSpaceData(float2 UV, bool bNormalize = true)
{
    FScreenSpaceData Data;
    Data.GBuffer = GetGBufferData(UV);
    Data.AmbientOcclusion = 1.0;
    return Data;
}
