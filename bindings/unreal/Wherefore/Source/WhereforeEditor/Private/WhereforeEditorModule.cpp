#include "AssetToolsModule.h"
#include "AssetTypeActions_Base.h"
#include "Modules/ModuleManager.h"
#include "WhereforeContent.h"
#include "WhereforeContentFactory.h"

/** The Content Browser offers Reimport only for a type that says it is imported. */
class FWhereforeContentActions : public FAssetTypeActions_Base
{
public:
    virtual FText GetName() const override { return NSLOCTEXT("Wherefore", "Content", "Wherefore Content"); }
    virtual FColor GetTypeColor() const override { return FColor(233, 180, 76); }
    virtual UClass* GetSupportedClass() const override { return UWhereforeContent::StaticClass(); }
    virtual uint32 GetCategories() override { return EAssetTypeCategories::Misc; }
    virtual bool IsImportedAsset() const override { return true; }

    virtual void GetResolvedSourceFilePaths(const TArray<UObject*>& TypeAssets, TArray<FString>& OutSourceFilePaths) const override
    {
        for (UObject* Asset : TypeAssets)
        {
            GetMutableDefault<UWhereforeContentFactory>()->CanReimport(Asset, OutSourceFilePaths);
        }
    }
};

class FWhereforeEditorModule : public IModuleInterface
{
public:
    virtual void StartupModule() override
    {
        FModuleManager::LoadModuleChecked<FAssetToolsModule>("AssetTools").Get().RegisterAssetTypeActions(Actions);
    }

    virtual void ShutdownModule() override
    {
        if (FAssetToolsModule* Tools = FModuleManager::GetModulePtr<FAssetToolsModule>("AssetTools"))
        {
            Tools->Get().UnregisterAssetTypeActions(Actions);
        }
    }

private:
    TSharedRef<IAssetTypeActions> Actions = MakeShared<FWhereforeContentActions>();
};

IMPLEMENT_MODULE(FWhereforeEditorModule, WhereforeEditor)
