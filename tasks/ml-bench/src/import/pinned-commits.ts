/** The commits at which ML-Bench's own scripts read its 14 executable repositories. */
export const PINNED_COMMITS = new Map([
  ["deep-floyd/if", "ffc8163891682beaca0c5eb6b9077860a3bc6509"],
  ["dmlc/dgl", "f5c8c0b500db810210d22add9b7d6fc809edc0d2"],
  ["eriklindernoren/pytorch-gan", "36d3c77e5ff20ebe0aeefd322326a134a279b93e"],
  ["facebookresearch/esm", "2b369911bb5b4b0dda914521b9475cad1656b2ac"],
  ["google-research/bert", "eedf5716ce1268e56f0a50264a88cafad334ac61"],
  ["huggingface/pytorch-image-models", "205d8ad37c838c20c541b787dca840edd9ed1408"],
  ["idea-research/grounded-segment-anything", "d1c510118c0fdffb87bab3cd3dfe3e6b02a36f8b"],
  ["microsoft/muzic", "9d52ff30b209a19fe51606242797c51a1bf7d7c1"],
  ["mlfoundations/open_clip", "91923dfc376afb9d44577a0c9bd0930389349438"],
  ["nvidia/vid2vid", "2e6d13755fc2e33200e7d4c0c44f2692d6ab0898"],
  ["salesforce/lavis", "7f00a0891b2890843f61c002a8e9532a40343648"],
  ["thuml/time-series-library", "51e80b6f76b7823fea2512d6d170b1b83b149d2d"],
  ["vinits5/learning3d", "becc4a0017488390d3f04e4bc2ce9efb368115c5"],
  ["xmu-xiaoma666/external-attention-pytorch", "90e774ed4a2a734fe91dde6a4a737de0f0c54122"],
]);
