using System.IO;
using UnrealBuildTool;

public class WhereforeRuntime : ModuleRules
{
    public WhereforeRuntime(ReadOnlyTargetRules Target) : base(Target)
    {
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });

        string root = Path.Combine(PluginDirectory, "Source", "ThirdParty", "WhereforeLibrary");
        PublicSystemIncludePaths.Add(Path.Combine(root, "include"));

        // On a desktop the library is shared, since each module that linked a static one would have its own handles.
        if (Target.Platform == UnrealTargetPlatform.Win64)
        {
            PublicAdditionalLibraries.Add(Path.Combine(root, "windows-x64", "wherefore_c.dll.lib"));
            RuntimeDependencies.Add("$(BinaryOutputDir)/wherefore_c.dll", Path.Combine(root, "windows-x64", "wherefore_c.dll"));
        }
        else if (Target.Platform == UnrealTargetPlatform.Mac)
        {
            AddShared(Path.Combine(root, "macos", "libwherefore_c.dylib"));
        }
        else if (Target.Platform == UnrealTargetPlatform.Linux || Target.Platform == UnrealTargetPlatform.LinuxArm64)
        {
            string folder = Target.Platform == UnrealTargetPlatform.Linux ? "linux-x64" : "linux-arm64";
            AddShared(Path.Combine(root, folder, "libwherefore_c.so"));
        }
        else
        {
            string folder = Target.Platform == UnrealTargetPlatform.IOS ? "ios-arm64" : "android-arm64";
            PublicAdditionalLibraries.Add(Path.Combine(root, folder, "libwherefore_c.a"));
        }
    }

    private void AddShared(string library)
    {
        PublicAdditionalLibraries.Add(library);
        RuntimeDependencies.Add(library);
    }
}
