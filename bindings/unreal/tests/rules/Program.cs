// Runs the rules for Linux on a packaged plug-in, whose folder is the argument, and looks for each path that they name.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnrealBuildTool;

internal static class Program
{
    private static void Main(string[] arguments)
    {
        ModuleRules.PluginDirectory = arguments[0];
        var target = new ReadOnlyTargetRules { Platform = UnrealTargetPlatform.Linux };
        var rules = new WhereforeRuntime(target);
        bool isWhole = rules.PublicAdditionalLibraries.Concat(rules.RuntimeDependencies).Count(File.Exists) == 2
            && File.Exists(Path.Combine(rules.PublicSystemIncludePaths.Single(), "wherefore.hpp"))
            && new WhereforeEditor(target).PrivateDependencyModuleNames.Contains(nameof(WhereforeRuntime));
        Console.WriteLine(isWhole ? "passed" : "a path is missing");
    }
}

namespace UnrealBuildTool
{
    public enum UnrealTargetPlatform { Win64, Mac, Linux, LinuxArm64, IOS, Android }

    public class ReadOnlyTargetRules
    {
        public UnrealTargetPlatform Platform { get; set; }
    }

    public class RuntimeDependencyList : List<string>
    {
        public void Add(string path, string sourcePath) => Add(sourcePath);
    }

    public class ModuleRules
    {
        public enum PCHUsageMode { UseExplicitOrSharedPCHs }

        public static string PluginDirectory { get; set; }
        public PCHUsageMode PCHUsage { get; set; }
        public List<string> PublicDependencyModuleNames { get; } = new List<string>();
        public List<string> PrivateDependencyModuleNames { get; } = new List<string>();
        public List<string> PublicSystemIncludePaths { get; } = new List<string>();
        public List<string> PublicAdditionalLibraries { get; } = new List<string>();
        public RuntimeDependencyList RuntimeDependencies { get; } = new RuntimeDependencyList();

        public ModuleRules(ReadOnlyTargetRules target) { }
    }
}
