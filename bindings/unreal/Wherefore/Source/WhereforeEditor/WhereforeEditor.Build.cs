using UnrealBuildTool;

public class WhereforeEditor : ModuleRules
{
    public WhereforeEditor(ReadOnlyTargetRules Target) : base(Target)
    {
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        PrivateDependencyModuleNames.AddRange(new[] { "AssetTools", "Core", "CoreUObject", "Engine", "UnrealEd", "WhereforeRuntime" });
    }
}
